"""Playing together: groups, rounds and challenges."""

from flask import Flask

from app.groups.views import groups


def init_app(app: Flask) -> None:
    app.register_blueprint(groups.blueprint)
