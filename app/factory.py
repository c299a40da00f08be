"""Putting the features together as one Flask app."""

from flask import Flask

from app import (
    admin,
    archive,
    coach,
    devices,
    difficulty,
    groups,
    importing,
    operations,
    pages,
    paths,
    play,
    web,
)
from app.games import merging
from app.players import belongings, visitor
from app.settings import Settings
from app.storage import site, values

FEATURES = (play, archive, importing, devices, pages, coach, difficulty, groups, admin, operations)


def build(settings: Settings | None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask("app", static_folder=None, template_folder=paths.TEMPLATES)
    site.init_app(app, settings)
    with app.app_context():
        app.secret_key = settings.secret_key or values.secret_key()

    web.init_app(app, settings)
    visitor.init_app(app)
    belongings.register(app, merging.KEEPER)
    for feature in FEATURES:
        feature.init_app(app)
    return app
