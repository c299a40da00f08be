"""The capped counter of words that the list lacks."""

from collections import Counter
from collections.abc import Mapping

from sqlalchemy import Connection, delete, func, literal_column, select

from app.games.models import RefusedWord
from app.rules import days
from app.rules.words import Word
from app.storage.database import db, upsert

MOST_WORDS = 5_000
_PAST = -1


def count(connection: Connection, words: Mapping[Word, int], number: int) -> None:
    """Add refusals at a puzzle, and fold in those of puzzles that have ended since the last."""
    oldest_current = days.oldest_current_number(days.now())
    ended = delete(RefusedWord).where(RefusedWord.number.between(0, oldest_current - 1))
    past = Counter[Word]()
    for word, times in connection.execute(ended.returning(RefusedWord.word, RefusedWord.times)):
        past[word] += times
    _add(connection, past, _PAST)
    _add(connection, words, number if number >= oldest_current else _PAST)


def commonest(before_number: int, limit: int | None) -> list[tuple[Word, int]]:
    times = func.sum(RefusedWord.times)
    words = db.session.execute(
        select(RefusedWord.word, times)
        .where(RefusedWord.number < before_number)
        .group_by(RefusedWord.word)
        .order_by(times.desc(), RefusedWord.word)
        .limit(limit)
    )
    return [(word, int(total)) for word, total in words]


def _add(connection: Connection, words: Mapping[Word, int], number: int) -> None:
    """When the counter is full, the rarest and oldest of the other words make way."""
    if not words:
        return
    now, counted = days.now(), RefusedWord.number == number
    more = {"times": RefusedWord.times + literal_column("excluded.times"), "last_refused_at": now}
    rows = [
        {"number": number, "word": word, "times": times, "last_refused_at": now}
        for word, times in sorted(words.items())
    ]
    connection.execute(upsert(RefusedWord, more), rows)
    surplus = connection.execute(select(func.count()).where(counted)).scalar_one() - MOST_WORDS
    if surplus > 0:
        # A lone newcomer is spared, or a full counter could never take in a new word.
        spared = list(words) if len(words) == 1 else []
        rarest = select(RefusedWord.word).where(counted, RefusedWord.word.not_in(spared))
        rarest = rarest.order_by(RefusedWord.times, RefusedWord.last_refused_at).limit(surplus)
        connection.execute(delete(RefusedWord).where(counted, RefusedWord.word.in_(rarest)))
