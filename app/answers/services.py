"""The official word of a date: from the database if it is there, or else as shipped."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, bindparam, literal_column, select, update

from app.answers import shipped
from app.answers.models import Answer
from app.rules import days
from app.rules.words import Word
from app.storage.database import db, table_of, upsert

# A stored time further ahead than this was written by a clock that has since been corrected.
CLOCKS_DIFFER_BY = timedelta(minutes=5)

_answers = table_of(Answer)
_WORD_OF = select(_answers.c.word).where(_answers.c.number == bindparam("number"))


def official_word(connection: Connection, number: int) -> Word | None:
    """The word to play, provisional or not, but never before its date has begun."""
    if not days.is_open(number, days.now()):
        return None
    stored: Word | None = connection.scalar(_WORD_OF, {"number": number})
    return stored or shipped.history().get(number)


def is_known(number: int) -> bool:
    return official_word(db.session.connection(), number) is not None


def unknown_among(numbers: range) -> set[int]:
    """Which of these puzzles have only the original edition."""
    stored = select(Answer.number).where(Answer.number.between(numbers.start, numbers.stop))
    return set(numbers) - shipped.history().keys() - set(db.session.scalars(stored))


def final_words() -> dict[int, Word]:
    """Every word that can no longer change and whose date has begun, in order."""
    stored = db.session.execute(select(Answer.number, Answer.word).where(~_is_provisional()))
    words = shipped.history() | {answer.number: answer.word for answer in stored}
    newest = days.newest_number(days.now())
    return {number: words[number] for number in sorted(words) if number <= newest}


def provisional_answers() -> dict[int, Answer]:
    """The words that were read before their date began, and not since."""
    stored = db.session.scalars(select(Answer).where(_is_provisional()))
    return {answer.number: answer for answer in stored}


def known_words() -> dict[int, Word]:
    """Final and provisional words together, future ones included."""
    return {number: each.word for number, each in provisional_answers().items()} | final_words()


def store(words: Mapping[int, Word], read_at: datetime, *, replace: bool = False) -> None:
    """Keep words, all or none. A final one is changed only if `replace` is set."""
    if not words:
        return
    fresh: dict[str, object] = {
        name: literal_column(f"excluded.{name}") for name in ("word", "provisional", "read_at")
    }
    rows = [
        {"number": n, "word": word, "provisional": not days.is_open(n, read_at), "read_at": read_at}
        for n, word in words.items()
    ]
    db.session.execute(upsert(Answer, fresh, None if replace else _is_provisional()), rows)
    db.session.commit()


def doubt_words_from_the_future() -> None:
    """Mark them as provisional, or they would pass for final once the clock caught up."""
    db.session.execute(update(Answer).where(_read_in_the_future()).values(provisional=True))
    db.session.commit()


def _is_provisional() -> ColumnElement[bool]:
    return Answer.provisional | _read_in_the_future()


def _read_in_the_future() -> ColumnElement[bool]:
    """Read while the clock was set ahead, when its date may only have seemed to have begun."""
    return Answer.read_at > days.now() + CLOCKS_DIFFER_BY
