"""The rows of the dashboard's tables. Each has its fields in the order of its table's columns."""

from datetime import date, datetime
from typing import NamedTuple

from app.rules.outcomes import Outcomes
from app.rules.words import Word


class Headlines(NamedTuple):
    daily_players: float | None = None
    new_players: int | None = None
    games: int | None = None
    guesses: int | None = None
    percent_won: float | None = None
    average_guesses: float | None = None


class Comparison(NamedTuple):
    figure: str
    value: float | None
    before: float | None


class Day(NamedTuple):
    date: date
    new: int
    returning: int
    games: int
    guesses: int


class Count(NamedTuple):
    label: str
    times: int


class Opener(NamedTuple):
    rank: int
    word: Word
    games: int
    percent: float
    average: float | None
    percent_won: float | None

    @classmethod
    def of(cls, rank: int, word: Word, games: int, all_games: int, fared: Outcomes) -> "Opener":
        return cls(
            rank=rank,
            word=word,
            games=games,
            percent=100 * games / all_games,
            average=fared.average,
            percent_won=percent_won(fared),
        )


class WordShare(NamedTuple):
    word: Word
    guesses: int
    percent: float


class Replayed(NamedTuple):
    date: date
    word: Word
    games: int


class ScoredPuzzle(NamedTuple):
    date: date
    word: Word
    games: int
    score: float
    percent_won: float


class LatestGuess(NamedTuple):
    made_at: datetime
    puzzle: date
    turn: int
    word: Word | None  # None, like the colours, while it would be a spoiler
    colours: str | None


def percent_won(outcomes: Outcomes) -> float | None:
    return None if outcomes.win_rate is None else 100 * outcomes.win_rate


def distribution(outcomes: Outcomes) -> list[Count]:
    return [Count(label, games) for label, games in outcomes.distribution.items()]
