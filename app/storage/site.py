"""Opening the site that the settings name, for the web app or for a command."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask
from sqlalchemy import URL

from app.errors import UserError
from app.settings import Settings
from app.storage import database, schema
from app.storage.database import sqlite_file

_SQLITE_FILES = ("", "-wal", "-shm")


def init_app(app: Flask, settings: Settings) -> None:
    """Give the app its settings and its database, brought up to date."""
    app.config["SETTINGS"] = settings
    database.init_app(app, settings.database)
    schema.migrate(settings.database)


@contextmanager
def opened_site() -> Iterator[None]:
    """The database and the settings without the pages, which is all that a command needs."""
    app = Flask("app", static_folder=None)
    init_app(app, Settings.from_environment())
    with database.connected(app):
        yield


def refuse_live_database(site: URL, target: Path) -> None:
    """For a command that is about to write over `target`."""
    file = sqlite_file(site)
    if file and target.resolve() in (Path(f"{file.resolve()}{end}") for end in _SQLITE_FILES):
        raise UserError(f"{target} is the live database: name another file")
