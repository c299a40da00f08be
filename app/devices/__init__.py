"""Settings, linking devices, and deleting a record."""

from flask import Flask

from app.devices import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
