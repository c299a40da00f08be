"""For the operator: signing in, and the dashboard."""

from flask import Flask

from app.admin import views


def init_app(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
