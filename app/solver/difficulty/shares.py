"""An estimate, and what can be read from it."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from app.rules.outcomes import RESULTS

PLAYERS = 1000  # an estimate is in whole players out of this many, so that it is exact to store


class Difficulty(NamedTuple):
    """How many of a thousand regular players win in one guess, in two and so on, and then lose."""

    players: tuple[int, ...]

    @classmethod
    def from_shares(cls, shares: Iterable[float]) -> "Difficulty":
        """Round the running total rather than each share, so that nobody goes missing."""
        totals = (round(total * PLAYERS) for total in accumulate(shares, initial=0.0))
        return cls(tuple(after - before for before, after in pairwise(totals)))

    @property
    def distribution(self) -> tuple[float, ...]:
        """Seven shares that add up to 1."""
        return tuple(count / PLAYERS for count in self.players)

    @property
    def average(self) -> float:
        """Guesses a game, where a loss counts as 7."""
        guesses = sum(result * count for result, count in zip(RESULTS, self.players, strict=True))
        return guesses / PLAYERS

    def share_worse_than(self, result: int) -> float:
        """The share of players who take more guesses than that, or lose."""
        return sum(self.players[result:]) / PLAYERS
