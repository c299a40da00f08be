"""Is a player getting better? Their results beside regular players' on the same puzzles."""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache, cached_property
from itertools import groupby
from statistics import fmean

from app.difficulty.services import Rated
from app.rules import days
from app.rules.outcomes import LOSS

FEWEST_FOR_A_TREND = 20
MOST_RECENT = 100
LISTED = 5
_LUCK = 1.0  # about how far one result strays from its par: the standard deviation, in guesses


class Trend(StrEnum):
    TOO_EARLY = "too early"
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


@dataclass(frozen=True)
class Standing:
    """Some of a player's results, summed up. A loss counts as 7."""

    games: int
    average: float
    par: float

    @classmethod
    def of(cls, results: Sequence[Rated]) -> "Standing":
        average = fmean([each.result for each in results])
        return cls(len(results), average, par=fmean([each.par for each in results]))

    @property
    def extra(self) -> float:
        """The guesses a game that the player takes beyond regular players; below 0 for fewer."""
        return self.average - self.par


@dataclass(frozen=True)
class Progress:
    results: list[Rated]  # in the order played

    @cached_property
    def overall(self) -> Standing:
        return Standing.of(self.results)

    @cached_property
    def months(self) -> dict[date, Standing]:
        """By first day, oldest first. A month without a result is left out."""
        months = groupby(self.results, lambda each: _month_of(each.day))
        return {month: Standing.of(list(results)) for month, results in months}

    @cached_property
    def recent(self) -> Standing:
        return Standing.of(self.results[-self._recent_games :])

    @cached_property
    def earlier(self) -> Standing:
        return Standing.of(self.results[: -self._recent_games])

    @property
    def trend(self) -> Trend:
        """A change counts when luck alone would give one as large less than one time in ten."""
        if len(self.results) < FEWEST_FOR_A_TREND:
            return Trend.TOO_EARLY
        change = self.recent.extra - self.earlier.extra
        standard_error = _LUCK * math.sqrt(1 / self.recent.games + 1 / self.earlier.games)
        if abs(change) < 1.65 * standard_error:
            return Trend.STEADY
        return Trend.BETTER if change < 0 else Trend.WORSE

    @property
    def best_games(self) -> list[Rated]:
        """The wins furthest under par. Of two alike, the later comes first."""
        under_par = [each for each in self._wins if each.result < each.par]
        return heapq.nlargest(LISTED, under_par, lambda each: round(each.par - each.result, 1))

    @property
    def hardest_wins(self) -> list[Rated]:
        return heapq.nlargest(LISTED, self._wins, lambda each: (each.par, -each.result))

    @property
    def _wins(self) -> list[Rated]:
        return [each for each in reversed(self.results) if each.result != LOSS]

    @property
    def _recent_games(self) -> int:
        return min(len(self.results) // 2, MOST_RECENT)


@cache
def _month_of(day: int) -> date:
    return days.date_of(day).replace(day=1)
