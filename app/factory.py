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
from app.storage import site
from app.web.application import Application

FEATURES = (play, archive, importing, devices, pages, coach, difficulty, groups, admin, operations)


def build(settings: Settings | None, *, outlast_outage: bool = False) -> Flask:
    settings = settings or Settings.from_environment()
    app = Application("app", static_folder=None, template_folder=paths.TEMPLATES)
    site.init_app(app, settings, outlast_outage=outlast_outage)

    web.init_app(app, settings)
    visitor.init_app(app)
    belongings.register(app, merging.KEEPER)
    for feature in FEATURES:
        feature.init_app(app)
    return app
