"""For the operator: signing in, and the dashboard."""

from flask import Flask

from app.admin import guard, views


def init_app(app: Flask) -> None:
    app.before_request(guard.refuse_strangers)
    app.register_blueprint(views.blueprint)
