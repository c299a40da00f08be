"""A player's games one by one, for the page and for the download."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from app.games.models import Game
from app.players.services import player_of
from app.players.visitor import Visitor
from app.record.record import Record, Scope
from app.rules import days
from app.rules.colours import Colours
from app.rules.counting import Entry
from app.rules.status import Status
from app.rules.words import Word
from app.storage.database import db

PAGE_SIZE = 20
CSV_HEADER = (
    *("date", "number", "edition", "attempt", "daily", "hard", "assisted", "status", "turns"),
    *("word", "guesses", "colours", "started_at", "ended_at"),
)


@dataclass(frozen=True)
class Filter:
    scope: Scope
    status: Status | None
    year: int | None

    def admits(self, entry: Entry) -> bool:
        return (
            self.scope.admits(entry)
            and self.status in (None, entry.status)
            and (self.year is None or self.year == days.date_of(entry.number).year)
        )


class Item(NamedTuple):
    entry: Entry
    hard: bool
    assisted: bool
    grid: list[Colours]
    word: Word | None


class Page(NamedTuple):
    items: list[Item]
    number: int
    pages: int
    total: int


def page(record: Record, wanted: Filter, number: int) -> Page:
    entries = [entry for entry in record.games if wanted.admits(entry)]
    pages = max(1, math.ceil(len(entries) / PAGE_SIZE))
    number = min(max(number, 1), pages)
    shown = {entry.id: entry for entry in entries[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]}
    games = db.session.scalars(
        select(Game)
        .where(Game.id.in_(shown))
        .options(selectinload(Game.guesses))
        .order_by(Game.id.desc())
    )
    items = [
        Item(
            shown[game.id],
            game.hard,
            game.assisted,
            [guess.colours for guess in game.guesses],
            _word_if_over(game),
        )
        for game in games
    ]
    return Page(items, number, pages, len(entries))


def csv_rows(visitor: Visitor) -> Iterator[Sequence[object]]:
    games = db.session.scalars(
        select(Game)
        .where(Game.player_id == player_of(visitor))
        .options(selectinload(Game.guesses))
        .order_by(Game.number, Game.edition, Game.attempt)
        .execution_options(yield_per=200)
    )
    for game in games:
        word = _word_if_over(game)
        yield (
            *(days.date_of(game.number), game.number, game.edition, game.attempt, game.daily),
            *(game.hard, game.assisted, game.status, game.turns, word),
            " ".join(guess.word for guess in game.guesses),
            " ".join(guess.colours for guess in game.guesses),
            game.started_at,
            game.last_played_at if word else None,
        )


def _word_if_over(game: Game) -> Word | None:
    return None if game.status == Status.PLAYING else game.word
