"""Noting which days' summaries are behind the log."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from sqlalchemy import Connection, Executable, select

from app.games.models import ChangedDay, Game
from app.storage.database import db, upsert


def mark(connection: Connection, changed: Iterable[date]) -> None:
    """Note that games begun on these UTC days have changed, in the transaction that changed them.

    Call it last: taking the locks of games before those of days keeps PostgreSQL from deadlock.
    """
    marks = [{"day": day, "changes": 1} for day in sorted(changed)]
    if marks:
        connection.execute(_mark_statement(connection.dialect.name), marks)


def played_by(player_id: int) -> set[date]:
    starts = db.session.scalars(select(Game.started_at).where(Game.player_id == player_id))
    return {start.date() for start in starts}


@cache
def _mark_statement(_dialect: str) -> Executable:
    """Built once for each kind of database, since every new game runs it."""
    return upsert(ChangedDay, {"changes": ChangedDay.changes + 1})
