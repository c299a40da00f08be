"""Running a site: its health, backups, and moving it to PostgreSQL."""

from flask import Flask

from app.operations import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
