"""Noting which days' summaries are behind the log."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from sqlalchemy import Connection, Date, Executable, func, select

from app.games.models import ChangedDay, Game
from app.storage.database import db, upsert


def mark(connection: Connection, changed: Iterable[date]) -> None:
    """Note that games begun on these UTC days have changed, in the transaction that changed them.

    Call it last: taking the locks of games before those of days keeps PostgreSQL from deadlock.
    """
    marks = [{"day": day, "changes": 1} for day in sorted(changed)]
    if marks:
        connection.execute(_mark_statement(connection.dialect.name), marks)


def played_by(*player_ids: int) -> set[date]:
    day = func.date(Game.started_at, type_=Date)
    return set(db.session.scalars(select(day).where(Game.player_id.in_(player_ids)).distinct()))


@cache
def _mark_statement(_dialect: str) -> Executable:
    """Built once for each kind of database, since every new game runs it."""
    return upsert(ChangedDay, {"changes": ChangedDay.changes + 1})
