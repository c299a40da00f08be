"""Bringing results that were played elsewhere."""

from flask import Flask

from app.importing import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
