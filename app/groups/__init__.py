"""Playing together: groups, rounds and challenges."""

from flask import Flask

from app.groups import merging, views
from app.players import belongings


def init_app(app: Flask) -> None:
    belongings.register(app, merging.KEEPER)
    views.init_app(app)
