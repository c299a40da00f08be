"""The board and the ending."""

from flask import Flask

from app.play import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
