"""Bringing a database up to date, safely even when several servers start at once."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import OperationalError

from app import paths
from app.errors import UserError
from app.storage.database import PATIENCE_SECONDS, engine_options

_LOCK_KEY = 20210619  # any number will do, so long as every server uses the same
_LOCK_WAIT_MILLISECONDS = 600_000  # another server may be migrating a large database


@cache
def revisions() -> list[str]:
    """Every revision of the schema, oldest first."""
    scripts = ScriptDirectory(str(paths.MIGRATIONS))
    return [script.revision for script in scripts.walk_revisions()][::-1]


def migrate(url: URL, revision: str | None = None) -> None:
    """Apply what is missing, all or nothing, up to the given revision or else the newest."""
    known = revisions()
    target = revision or known[-1]
    # A connection of its own: the app's enforce foreign keys, under which rebuilding a SQLite
    # table would delete the rows that refer to it.
    engine = create_engine(
        url, poolclass=NullPool, connect_args=engine_options(url)["connect_args"]
    )
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise UserError(
                f"The database is from a newer release (schema {current}; this one knows up to"
                f" {known[-1]}): upgrade Wordle Replay"
            )
        if engine.name == "sqlite":
            _use_write_ahead_log(connection)
        if current != target:
            with _only_migrator(connection):
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
                command.upgrade(config, target)


@contextmanager
def _only_migrator(connection: Connection) -> Iterator[None]:
    if connection.engine.name == "sqlite":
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
