"""Suggestions, reviews and the strategy lab, for the web and the command line."""

from flask import Flask

from app.coach import lab_views, views


def init_app(app: Flask) -> None:
    app.register_blueprint(lab_views.blueprint)
    app.register_blueprint(views.blueprint)
