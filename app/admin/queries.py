"""What the dashboard reads straight from the log, because an index makes it cheap."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, select, tuple_

from app.admin.figures import Rows, opener_row
from app.admin.filters import Filters
from app.games.models import Game, Guess
from app.rules import days
from app.rules.outcomes import Outcomes, result_of
from app.rules.status import Status
from app.rules.words import Word
from app.storage.database import db

RAW_HEADER = (
    *("made_at", "player", "game", "number", "edition", "attempt", "daily", "hard", "assisted"),
    *("status", "turn", "guess", "colours", "answer"),
)
_LATEST_GUESSES = 12
_GAMES_PER_BATCH = 200


def first_spoiler(filters: Filters, now: datetime) -> int:
    """Words are hidden for puzzles from this number on."""
    return days.newest_number(now) + 1 if filters.spoilers else days.oldest_current_number(now)


def latest_guesses(filters: Filters, now: datetime) -> Rows:
    guesses = db.session.execute(
        select(Guess.made_at, Game.number, Guess.turn, Guess.word, Guess.colours)
        .join_from(Guess, Game)
        .order_by(Guess.id.desc())
        .limit(_LATEST_GUESSES)
    )
    hidden_from = first_spoiler(filters, now)
    return [
        (made_at, days.date_of(number), turn, *(row if number < hidden_from else (None, None)))
        for made_at, number, turn, *row in guesses
    ]


def raw_rows(filters: Filters, now: datetime) -> Iterator[Sequence[object]]:
    """Every guess of the matching games, in short transactions, however slow the download."""
    place = tuple_(Game.started_at, Game.id)
    games = select(Game.started_at, Game.id).where(*filters.conditions)
    games = games.order_by(Game.started_at, Game.id).limit(_GAMES_PER_BATCH)
    guesses = (
        select(
            *(Guess.made_at, Game.player_id, Game.id, Game.number, Game.edition, Game.attempt),
            *(Game.daily, Game.hard, Game.assisted, Game.status),
            *(Guess.turn, Guess.word, Guess.colours, Game.word),
        )
        .join_from(Game, Guess)
        .order_by(Game.started_at, Game.id, Guess.turn)
    )
    hidden_from = first_spoiler(filters, now)
    batch = db.session.execute(games).all()
    while batch:
        rows = db.session.execute(guesses.where(Game.id.in_([game.id for game in batch]))).all()
        batch = db.session.execute(games.where(place > tuple(batch[-1]))).all()
        db.session.commit()
        for row in rows:
            yield row if row.number < hidden_from else (*row[:-3], None, None, None)


def words_played(number: int) -> dict[Word, str]:
    """Each word that a date has been played with, and the editions that it was."""
    played = select(Game.edition, Game.word).where(Game.number == number).distinct()
    editions = defaultdict(list)
    for edition, word in sorted(db.session.execute(played)):
        editions[word].append(edition)
    return {word: " and ".join(names) for word, names in editions.items()}


class PuzzleLog:
    """The games of one puzzle, which is a number and a word."""

    def __init__(self, number: int, word: Word, filters: Filters) -> None:
        self._word = word
        self._games = [Game.number == number, Game.word == word, *filters.conditions]

    def distribution(self) -> Rows:
        counted = self._grouped(select(Game.status, Game.turns).where(Game.attempt == 1))
        return list(_outcomes(counted).distribution.items())

    def openers(self) -> Rows:
        first = (Game.attempt == 1).label("first")
        openings = select(Game.status, Game.turns, Guess.word, first).join_from(Game, Guess)
        by_word = defaultdict(list)
        for group in self._grouped(openings.where(Guess.turn == 1)):
            by_word[group.word].append(group)
        games = {word: sum(group.games for group in groups) for word, groups in by_word.items()}
        fared = {word: _outcomes([g for g in by_word[word] if g.first]) for word in games}
        everything = sum(games.values())
        return [
            opener_row(rank, word, games[word], everything, fared[word])
            for rank, word in enumerate(sorted(games, key=lambda word: (-games[word], word)), 1)
        ]

    def misses(self, limit: int | None) -> Rows:
        wrong = select(Guess.word).join(Game).where(Guess.turn > 1, Guess.word != self._word)
        ranked = sorted(self._grouped(wrong), key=lambda group: (-group.games, group.word))
        return list(map(tuple, ranked[:limit]))

    def _grouped(self, query: Select[*tuple[Any, ...]]) -> Sequence[Any]:
        counted = query.add_columns(func.count().label("games")).group_by(*query.selected_columns)
        return db.session.execute(counted.where(*self._games)).all()


def _outcomes(groups: Sequence[Any]) -> Outcomes:
    finished = (group for group in groups if group.status != Status.PLAYING)
    return Outcomes.of((result_of(group.status, group.turns), group.games) for group in finished)
