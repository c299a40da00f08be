"""Serving: the production server, and the app with its chores for any other WSGI server."""

import logging

from flask import Flask

from app.server import chores
from app.settings import Settings

__all__ = ["configure_logging", "served_app"]


def served_app(settings: Settings | None = None) -> Flask:
    """The app with its chores running. This is the factory to give another WSGI server.

    It starts even while the database is down, and answers 503 until that is back.
    """
    from app import factory  # every command imports this package, and only one needs the pages

    configure_logging()
    app = factory.build(settings, outlast_outage=True)
    chores.start(app)
    return app


def configure_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("app").setLevel(logging.INFO)
