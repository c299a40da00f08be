"""What the dashboard reads without the summaries, where an index or a kept count will do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, select, tuple_

from app.admin import rows
from app.admin.filters import Filters
from app.admin.rows import Count, LatestGuess, Opener
from app.games.models import Game, Guess, Import
from app.rollups.periods import between
from app.rules import days
from app.rules.outcomes import Outcomes, result_of
from app.rules.status import Status
from app.rules.words import Word
from app.storage.database import db

RAW_COLUMNS = {
    "made_at": Guess.made_at,
    "player": Game.player_id,
    "game": Game.id,
    "number": Game.number,
    "edition": Game.edition,
    "attempt": Game.attempt,
    "daily": Game.daily,
    "hard": Game.hard,
    "assisted": Game.assisted,
    "status": Game.status,
    "turn": Guess.turn,
    "guess": Guess.word,
    "colours": Guess.colours,
    "answer": Game.word,
}
_SPOILER_COLUMNS = ("guess", "colours", "answer")
_LATEST_GUESSES = 12
_GAMES_PER_BATCH = 200


def first_spoiler(filters: Filters, now: datetime) -> int:
    """Words are hidden for puzzles from this number on."""
    return days.newest_number(now) + 1 if filters.spoilers else days.oldest_current_number(now)


def latest_guesses(filters: Filters, now: datetime) -> list[LatestGuess]:
    guesses = db.session.execute(
        select(Guess.made_at, Game.number, Guess.turn, Guess.word, Guess.colours)
        .join_from(Guess, Game)
        .order_by(Guess.id.desc())
        .limit(_LATEST_GUESSES)
    )
    hidden_from = first_spoiler(filters, now)
    return [
        LatestGuess(
            made_at=guess.made_at,
            puzzle=days.date_of(guess.number),
            turn=guess.turn,
            word=guess.word if guess.number < hidden_from else None,
            colours=guess.colours if guess.number < hidden_from else None,
        )
        for guess in guesses
    ]


def brought(filters: Filters) -> list[Count]:
    """Each import keeps its own counts, so the millions of brought results are never read."""
    totals = db.session.execute(
        select(
            func.coalesce(func.sum(Import.results), 0).label("results"),
            func.coalesce(func.sum(Import.marks), 0).label("marks"),
            func.count(Import.player_id.distinct()).label("players"),
        ).where(*between(Import.brought_at, filters.start, filters.end))
    ).one()
    return [
        Count("Results", totals.results),
        Count("Days marked as played", totals.marks),
        Count("Players who brought them", totals.players),
    ]


def raw_rows(filters: Filters, now: datetime) -> Iterator[Sequence[object]]:
    """Every guess of the matching games, in short transactions, however slow the download."""
    place = tuple_(Game.started_at, Game.id)
    games = select(Game.started_at, Game.id).where(*filters.conditions)
    games = games.order_by(Game.started_at, Game.id).limit(_GAMES_PER_BATCH)
    guesses = (
        select(*RAW_COLUMNS.values())
        .join_from(Game, Guess)
        .order_by(Game.started_at, Game.id, Guess.turn)
    )
    hidden_from = first_spoiler(filters, now)
    batch = db.session.execute(games).all()
    while batch:
        logged = db.session.execute(guesses.where(Game.id.in_([game.id for game in batch]))).all()
        batch = db.session.execute(games.where(place > tuple(batch[-1]))).all()
        db.session.commit()
        for row in logged:
            yield row if row.number < hidden_from else _without_spoilers(row)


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

    def distribution(self) -> list[Count]:
        counted = self._grouped(select(Game.status, Game.turns).where(Game.attempt == 1))
        return rows.distribution(_outcomes(counted))

    def openers(self) -> list[Opener]:
        first = (Game.attempt == 1).label("first")
        openings = select(Game.status, Game.turns, Guess.word, first).join_from(Game, Guess)
        by_word = defaultdict(list)
        for group in self._grouped(openings.where(Guess.turn == 1)):
            by_word[group.word].append(group)
        games = {word: sum(group.games for group in groups) for word, groups in by_word.items()}
        fared = {word: _outcomes([g for g in by_word[word] if g.first]) for word in games}
        everything = sum(games.values())
        return [
            Opener.of(rank, word, games[word], everything, fared[word])
            for rank, word in enumerate(sorted(games, key=lambda word: (-games[word], word)), 1)
        ]

    def misses(self, limit: int | None) -> list[Count]:
        wrong = select(Guess.word).join(Game).where(Guess.turn > 1, Guess.word != self._word)
        ranked = sorted(self._grouped(wrong), key=lambda group: (-group.games, group.word))
        return [Count(group.word, group.games) for group in ranked[:limit]]

    def _grouped(self, query: Select[*tuple[Any, ...]]) -> Sequence[Any]:
        counted = query.add_columns(func.count().label("games")).group_by(*query.selected_columns)
        return db.session.execute(counted.where(*self._games)).all()


def _without_spoilers(row: Sequence[object]) -> list[object]:
    cells = zip(RAW_COLUMNS, row, strict=True)
    return [None if name in _SPOILER_COLUMNS else cell for name, cell in cells]


def _outcomes(groups: Sequence[Any]) -> Outcomes:
    finished = (group for group in groups if group.status != Status.PLAYING)
    return Outcomes.of((result_of(group.status, group.turns), group.games) for group in finished)
