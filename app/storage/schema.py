"""Bringing a database up to date, safely even when several servers start at once."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from sqlalchemy import URL, Connection, inspect, text
from sqlalchemy.exc import OperationalError

from app import paths
from app.errors import UserError
from app.storage.database import PATIENCE_SECONDS, connect

_LOCK_KEY = 20210619  # any number will do, so long as every server uses the same
_LOCK_WAIT_MILLISECONDS = 600_000  # another server may be migrating a large database


@cache
def revisions() -> list[str]:
    """Every revision of the schema, oldest first. Each file's name begins with its number."""
    files = (paths.MIGRATIONS / "versions").glob("[0-9]*.py")
    return sorted(file.name.partition("_")[0] for file in files)


def migrate(url: URL, revision: str | None = None) -> None:
    """Apply what is missing, all or nothing, up to the given revision or else the newest."""
    known = revisions()
    target = revision or known[-1]
    with connect(url) as connection:
        current = _current_revision(connection)
        if current is not None and current not in known:
            raise UserError(
                f"The database is from a newer release (schema {current}; this one knows up to"
                f" {known[-1]}): upgrade Wordle Replay"
            )
        if connection.engine.name == "sqlite":
            _use_write_ahead_log(connection)
        if current != target:
            with _only_migrator(connection):
                _upgrade(connection, target)


def _current_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _upgrade(connection: Connection, target: str) -> None:
    # Imported here, since most starts have nothing to migrate and Alembic is slow to import.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)


@contextmanager
def _only_migrator(connection: Connection) -> Iterator[None]:
    if connection.engine.name == "sqlite":
        # With them on, rebuilding a table would delete the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOCK_WAIT_MILLISECONDS}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_LOCK_WAIT_MILLISECONDS}")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK_KEY})")
    yield
    connection.commit()


def _use_write_ahead_log(connection: Connection) -> None:
    """Let readers and a writer work at once. The mode is kept in the file."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError:
            # This pragma ignores the busy timeout when two processes try it together.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)
