"""Copying a whole SQLite site: to a backup file, or into PostgreSQL."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, Table, delete, func, insert, select

from app.answers.models import Answer
from app.errors import UserError
from app.models import metadata
from app.players.models import Player
from app.storage import schema
from app.storage.database import connect, continue_numbering, sqlite_file, table_of
from app.storage.site import refuse_live_database

DRAFT_PREFIX = ".unfinished-"
_BATCH_ROWS = 5_000


def back_up(source: URL, target: Path) -> None:
    """The file appears only once it is whole, so a failure leaves an earlier backup as it was."""
    if sqlite_file(source) is None:
        raise UserError("This site is on PostgreSQL: back it up with pg_dump")
    file = _existing_file(source)
    refuse_live_database(source, target)
    if target == Path("-"):
        raise UserError("A backup can't go to standard output: name a file")
    try:
        if target.exists() and not _can_replace(target):
            raise UserError(f"{target} exists and is not an earlier backup: name another file")
        with tempfile.TemporaryDirectory(
            prefix=DRAFT_PREFIX + target.name, dir=target.parent
        ) as folder:
            draft = Path(folder) / "backup"
            with closing(sqlite3.connect(file)) as live:
                live.execute("VACUUM INTO ?", [str(draft)])
            draft.chmod(0o600)  # it holds the secret key
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"Can't back up to {target}: {getattr(error, 'strerror', error)}") from None


def check_move(source: URL, target: URL) -> None:
    """Refuse a move that can't work, and bring both schemas up to date for one that can."""
    if sqlite_file(source) is None:
        raise UserError("This site is not on SQLite: unset WORDLE_DATABASE_URL to move the old one")
    if sqlite_file(target):
        raise UserError("The database to move to must be PostgreSQL")
    _existing_file(source)
    schema.migrate(source)
    schema.migrate(target)
    with connect(target) as new:
        for contents, model in (("games", Player), ("official words", Answer)):
            if _count(new, table_of(model)):
                raise UserError(f"That database already holds {contents}: move into an empty one")


def move(source: URL, target: URL, report: Callable[[int, int], None]) -> dict[str, int]:
    """Copy every table in one transaction. Returns the rows of each, which the two agree on."""
    with connect(source) as old, connect(target) as new, new.begin():
        old.exec_driver_sql("BEGIN")  # one snapshot for all the tables
        counts = {table: _count(old, table) for table in metadata.sorted_tables}
        last_ids, done = _last_ids_used(old), 0
        for table, expected in counts.items():
            new.execute(delete(table))
            for rows in old.execute(select(table)).mappings().partitions(_BATCH_ROWS):
                new.execute(insert(table), [dict(row) for row in rows])
                done += len(rows)
                report(done, sum(counts.values()))
            if (copied := _count(new, table)) != expected:
                raise UserError(f"{table.name}: {copied} rows arrived of {expected}; undone")
            continue_numbering(new, table, last_ids.get(table.name))
    return {table.name: rows for table, rows in counts.items()}


def _existing_file(url: URL) -> Path:
    file = sqlite_file(url)
    if file is None or not file.is_file():
        raise UserError(f"There is no site at {file}: check WORDLE_DATA_DIR")
    return file


def _can_replace(file: Path) -> bool:
    """True for an empty file, or a copy of a site that has not itself been served since."""
    if not file.is_file():
        return False
    with file.open("rb") as existing:
        header = existing.read(20)
    if not header.startswith(b"SQLite format 3") or header.endswith(b"\2\2"):  # 2: in WAL mode
        return not header
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as copy:
        tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    return {"site_values", "games", "guesses"} <= tables


def _last_ids_used(connection: Connection) -> dict[str, int]:
    """By table. SQLite keeps them so that a deleted row's id is not given out again."""
    rows = connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")
    return {row.name: row.seq for row in rows}


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
