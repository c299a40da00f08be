"""The little that play has to write down for the dashboard."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from sqlalchemy import Connection, Executable, case, delete, select

from app.admin.models import ChangedDay, RefusedWord
from app.database import db, upsert
from app.play.models import Game
from app.rules import days
from app.rules.words import Word

MOST_REFUSED_WORDS = 5_000


def mark_changed(connection: Connection, changed: Iterable[date]) -> None:
    """Note that games begun on these UTC days have changed, in the transaction that changed them.

    Call it last: taking the locks of games before those of days keeps PostgreSQL from deadlock.
    """
    marks = [{"day": day, "changes": 1} for day in sorted(changed)]
    if marks:
        connection.execute(_mark_statement(connection.dialect.name), marks)


def days_played_by(player_id: int) -> set[date]:
    starts = db.session.scalars(select(Game.started_at).where(Game.player_id == player_id))
    return {start.date() for start in starts}


def count_refusal(connection: Connection, word: Word, number: int) -> None:
    """Count a word that the list lacks. When the table is full, the rarest and oldest makes way."""
    seen = {"newest_number": number, "last_refused_at": days.now()}
    newest = case((RefusedWord.newest_number > number, RefusedWord.newest_number), else_=number)
    again = seen | {"times": RefusedWord.times + 1, "newest_number": newest}
    statement = upsert(RefusedWord, again).values(word=word, times=1, **seen)
    times = connection.scalar(statement.returning(RefusedWord.times))
    if times == 1:
        surplus = (
            select(RefusedWord.word)
            .where(RefusedWord.word != word)
            .order_by(RefusedWord.times.desc(), RefusedWord.last_refused_at.desc())
            .offset(MOST_REFUSED_WORDS - 1)
        )
        connection.execute(delete(RefusedWord).where(RefusedWord.word.in_(surplus)))


@cache
def _mark_statement(_dialect: str) -> Executable:
    """Built once for each kind of database, since every new game runs it."""
    return upsert(ChangedDay, {"changes": ChangedDay.changes + 1})
