"""What is particular to SQLite."""

import sqlite3
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, event, exc
from sqlalchemy.engine import ExceptionContext

from app.errors import UserError

_OLDEST_VERSION = (3, 35)  # the first with RETURNING
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Pool(QueuePool):
    """SQLite has one writer, and makes the others sleep and try again, for longer each time.

    So this process's busiest writes queue here instead, where each is woken as soon as it can go.
    They share one connection, which saves checking it out and keeps its pages cached.
    """

    _turn = threading.Lock()
    _writer: Connection | None = None

    @contextmanager
    def turn_to_write(self, engine: Engine, patience_seconds: float) -> Iterator[Connection]:
        if not self._turn.acquire(timeout=patience_seconds):
            raise exc.TimeoutError("too many writes are waiting")
        try:
            self._writer = self._writer or engine.connect()
            try:
                yield self._writer
            finally:
                self._writer.rollback()
        finally:
            self._turn.release()

    def dispose(self) -> None:
        if self._writer is not None:
            self._writer.close()
        super().dispose()


def files_of(database: Path) -> list[Path]:
    """The database, its write-ahead log and that log's index."""
    return [Path(f"{database.resolve()}{ending}") for ending in ("", "-wal", "-shm")]


def prepare(engine: Engine, database: Path) -> None:
    """Make the file if it is new, and set up each connection to it."""
    _refuse_old_version()
    try:
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _keep_private(database)
    except OSError as error:
        problem = f"Can't use {database.parent} as the data folder: {error.strerror}"
        raise UserError(problem) from None
    event.listen(engine, "connect", _set_pragmas)
    event.listen(engine, "handle_error", _count_damage_as_outage)


def is_damage(error: BaseException | None) -> bool:
    # The low byte is the kind of error, and the rest is detail.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES


def _refuse_old_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise UserError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Wordle Replay needs 3.35 or"
            " newer: use a Python from uv (`uv tool install --managed-python .`), or set"
            " WORDLE_DATABASE_URL to PostgreSQL"
        )


def _keep_private(database: Path) -> None:
    """The file holds the secret key and recovery codes. SQLite gives its logs the same mode."""
    with suppress(FileExistsError):
        database.resolve().touch(mode=0o600, exist_ok=False)
    for file in files_of(database):
        with suppress(FileNotFoundError, PermissionError):  # only its owner can change a mode
            mode = file.stat().st_mode
            if stat.S_ISREG(mode) and mode & stat.S_IRWXO:  # a mode such as 640 was chosen
                file.chmod(mode & stat.S_IRWXU)


def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # With WAL, NORMAL survives any crash of the app. A power cut can lose the last commits but
    # can't corrupt the file; FULL would close that gap for a disk flush on every guess.
    connection.execute("PRAGMA synchronous = NORMAL")


def _count_damage_as_outage(context: ExceptionContext) -> None:
    """Python gives a damaged file the general class of error, which a fault in our SQL has too."""
    if is_damage(context.original_exception):
        raise exc.OperationalError(context.statement, None, context.original_exception)
