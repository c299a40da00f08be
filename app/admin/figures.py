"""Drawing the dashboard's rows from a tally. No database here."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from app.admin.filters import Filters
from app.admin.tables import MINIMUM_SAMPLE
from app.rollups import tally as keys
from app.rollups.tally import NEW_PLAYER, Grid, Integers, Measure, Tally
from app.rules import days
from app.rules.colours import MAX_TURNS
from app.rules.outcomes import LOSS, Outcomes
from app.rules.words import Word

Rows: TypeAlias = list[tuple[Any, ...]]

_BUCKETS = LOSS + 1  # enough for a result, a turn or a number of guesses


class Day(NamedTuple):
    date: date
    new: int
    returning: int
    games: int
    guesses: int


def percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


def opener_row(rank: int, word: Word, games: int, of: int, fared: Outcomes) -> tuple[Any, ...]:
    return rank, word, games, 100 * games / of, fared.average, percent(fared.win_rate)


class Figures:
    """The figures of a range of days. `limit` keeps the top rows of a ranking; None keeps all."""

    def __init__(
        self, tally: Tally, filters: Filters, start: date, end: date, limit: int | None
    ) -> None:
        self._tally, self._limit = tally, limit
        self._numbers = range(days.number_of(start), days.number_of(end) + 1)
        self._all = filters.segments(current=True)
        self._unspoilt = filters.segments(current=filters.spoilers)

    def headlines(self) -> list[float | None]:
        """In the order of tables.FIGURES."""
        by_day, outcomes = self.days(), self.outcomes()
        return [
            sum(day.new + day.returning for day in by_day) / len(by_day) if by_day else None,
            sum(day.new for day in by_day),
            sum(day.games for day in by_day),
            sum(day.guesses for day in by_day),
            percent(outcomes.win_rate),
            outcomes.average,
        ]

    def days(self) -> list[Day]:
        games = self._grid(Measure.GAMES, self._all)
        players = self._tally.grid(Measure.PLAYERS, [0], 2 * NEW_PLAYER)
        buckets = np.arange(2 * NEW_PLAYER)
        matching = buckets & sum(1 << segment for segment in self._all) % NEW_PLAYER != 0
        columns = (
            self._daily(players, players.counts[:, matching & (buckets >= NEW_PLAYER)].sum(axis=1)),
            self._daily(players, players.counts[:, matching & (buckets < NEW_PLAYER)].sum(axis=1)),
            self._daily(games, games.counts.sum(axis=1)),
            self._daily(games, games.counts @ np.arange(_BUCKETS)),
        )
        return list(map(Day, map(days.date_of, self._numbers), *columns))

    def outcomes(self) -> Outcomes:
        return _outcomes(self._grid(Measure.RESULTS, self._all).counts.sum(axis=0).tolist())

    def hidden_games(self) -> int:
        """Games of current puzzles, which tables of words and puzzles leave out."""
        hidden = [segment for segment in self._all if segment not in self._unspoilt]
        return int(self._grid(Measure.GAMES, hidden).counts.sum())

    def abandoned(self) -> Rows:
        guesses_made = self._grid(Measure.ABANDONED, self._all).row(0)[:MAX_TURNS]
        return [(str(turn), games) for turn, games in enumerate(guesses_made, 1)]

    def openers(self) -> Rows:
        grid = self._grid(Measure.OPENERS, self._unspoilt)
        games = grid.counts.sum(axis=1)
        everything = int(games.sum())
        return [
            opener_row(rank, _word(grid, at), int(games[at]), everything, _outcomes_at(grid, at))
            for rank, at in enumerate(self._top(games), 1)
        ]

    def words_by_turn(self) -> dict[int, Rows]:
        grid = self._grid(Measure.WORDS, self._unspoilt)
        totals = grid.counts.sum(axis=0).tolist()
        return {
            turn: [
                (_word(grid, at), (times := int(grid.counts[at, turn])), 100 * times / totals[turn])
                for at in self._top(grid.counts[:, turn])
            ]
            for turn in range(1, MAX_TURNS + 1)
        }

    def turns_of(self, word: Word) -> Rows:
        counts = self._grid(Measure.WORDS, self._unspoilt).row(keys.word_subject(word))
        return [(str(turn), counts[turn]) for turn in range(1, MAX_TURNS + 1)]

    def replayed(self) -> Rows:
        grid = self._grid(Measure.REPLAYS, self._unspoilt)
        games = grid.counts[:, 0]
        return [(_date(grid, at), _word(grid, at), int(games[at])) for at in self._top(games)]

    def puzzles(self) -> Rows:
        """Every puzzle that has been finished, in order, with its difficulty."""
        grid = self._grid(Measure.RESULTS, self._unspoilt)
        played = grid.counts[:, 1:].sum(axis=1).tolist()
        scores = (grid.counts @ np.arange(_BUCKETS)).tolist()
        losses = grid.counts[:, LOSS].tolist()
        return [
            (_date(grid, at), _word(grid, at), games, score / games, 100 * (games - lost) / games)
            for at, (games, score, lost) in enumerate(zip(played, scores, losses, strict=True))
            if games
        ]

    def hardest_and_easiest(self) -> tuple[Rows, Rows]:
        sampled = [row for row in self.puzzles() if row[2] >= MINIMUM_SAMPLE]
        hardest = sorted(sampled, key=lambda row: -row[3])
        return hardest[: self._limit], sorted(sampled, key=lambda row: row[3])[: self._limit]

    def _grid(self, measure: Measure, segments: Sequence[int]) -> Grid:
        return self._tally.grid(measure, segments, _BUCKETS)

    def _daily(self, grid: Grid, values: Integers) -> list[int]:
        by_number = dict(zip(grid.subjects.tolist(), values.tolist(), strict=True))
        return [by_number.get(number, 0) for number in self._numbers]

    def _top(self, counts: Integers) -> list[int]:
        """Places of the largest counts above zero. Ties stay in the order of their subjects."""
        order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        places: list[int] = order[: self._limit].tolist()
        return places


def _outcomes(buckets: Sequence[int]) -> Outcomes:
    return Outcomes(tuple(buckets[1:]))


def _outcomes_at(grid: Grid, at: int) -> Outcomes:
    return _outcomes(grid.counts[at].tolist())


def _word(grid: Grid, at: int) -> Word:
    return keys.word_of(int(grid.subjects[at]))


def _date(grid: Grid, at: int) -> date:
    return days.date_of(keys.number_of(int(grid.subjects[at])))
