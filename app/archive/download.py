"""A player's whole history as rows of a CSV file, which another site like this one can read."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import select

from app.games.models import Game
from app.record.grids import details_of
from app.record.record import Record
from app.rules import days
from app.rules.counting import Source
from app.rules.editions import Edition
from app.rules.status import Status
from app.rules.words import Word
from app.storage.database import db

_ENTRIES_AT_ONCE = 500


class Line(NamedTuple):
    """The fields are the file's columns. New ones go last."""

    date: date
    number: int
    edition: Edition
    attempt: int | None
    daily: bool
    hard: bool
    assisted: bool
    status: Status | None
    turns: int | None
    word: Word | None
    guesses: str
    colours: str
    started_at: datetime | None
    ended_at: datetime | None  # or when it was brought
    source: Source


def lines(record: Record) -> Iterator[Line]:
    entries = sorted(
        record.distinct_entries,
        key=lambda e: (e.number, e.edition, e.source == Source.HERE, e.attempt, e.source),
    )
    for start in range(0, len(entries), _ENTRIES_AT_ONCE):
        batch = details_of(entries[start : start + _ENTRIES_AT_ONCE])
        games = Game.id.in_([entry.id for entry in batch if entry.source == Source.HERE])
        starts = {
            game.id: game.started_at
            for game in db.session.execute(select(Game.id, Game.started_at).where(games))
        }
        db.session.commit()  # hold no connection, however slow the download
        for entry, details in batch.items():
            here = entry.source == Source.HERE
            yield Line(
                date=days.date_of(entry.number),
                number=entry.number,
                edition=entry.edition,
                attempt=entry.attempt if here else None,
                daily=entry.daily,
                hard=entry.hard,
                assisted=entry.assisted,
                status=entry.status,
                turns=entry.turns if entry.status else None,
                word=details.word,
                guesses=" ".join(details.guesses),
                colours=" ".join(details.grid),
                started_at=starts.get(entry.id) if here else None,
                ended_at=entry.moment if entry.finished else None,
                source=entry.source,
            )
