"""Pages about the site: help, privacy and embedding."""

from flask import Flask

from app.pages import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
