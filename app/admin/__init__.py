"""For the operator: signing in, the dashboard, and the page of official words."""

from flask import Flask

from app.admin import guard, views, word_views


def init_app(app: Flask) -> None:
    app.before_request(guard.refuse_strangers)
    app.register_blueprint(views.blueprint)
    app.register_blueprint(word_views.blueprint)
