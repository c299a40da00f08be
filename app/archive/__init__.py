"""The calendar, the ways to a puzzle, and the record's page."""

from flask import Flask

from app.archive import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
