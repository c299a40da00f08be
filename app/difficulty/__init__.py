"""How hard each puzzle is for people, and whether a player is getting better."""

from flask import Flask

from app.difficulty import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
