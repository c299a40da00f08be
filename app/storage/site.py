"""Opening the site that the settings name, for the web app or for a command."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask, request
from sqlalchemy import URL

from app.errors import UserError
from app.settings import Settings
from app.storage import database, schema, sqlite, values
from app.storage.database import UNAVAILABLE, cause_of, sqlite_file


def init_app(app: Flask, settings: Settings, *, outlast_outage: bool = False) -> None:
    """Give the app its settings, its database brought up to date, and its secret key.

    With `outlast_outage`, a database that is down is no error. Each request then tries it again.
    """
    app.config["SETTINGS"] = settings
    database.init_app(app, settings.database)

    def finish() -> None:
        schema.migrate(settings.database)
        app.secret_key = settings.secret_key or values.secret_key()

    def finish_before_request() -> None:
        if not app.secret_key and request.endpoint != "static":
            finish()

    try:
        with app.app_context():
            finish()
    except UNAVAILABLE as error:
        if not outlast_outage:
            raise
        app.logger.warning("Starting without the database: %s", cause_of(error))
        app.before_request(finish_before_request)


@contextmanager
def opened_site() -> Iterator[None]:
    """The database and the settings without the pages, which is all that a command needs."""
    app = Flask("app", static_folder=None)
    app.config["SETTINGS"] = settings = Settings.from_environment()
    database.init_app(app, settings.database)
    schema.migrate(settings.database)
    with database.connected(app):
        yield


def refuse_live_database(site: URL, target: Path) -> None:
    """For a command that is about to write over `target`."""
    file = sqlite_file(site)
    if file and target.resolve() in sqlite.files_of(file):
        raise UserError(f"{target} is the live database: name another file")
