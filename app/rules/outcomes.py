"""How a set of finished games turned out."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.rules.colours import MAX_TURNS
from app.rules.status import Status

LOSS = MAX_TURNS + 1  # a result is the number of guesses that won, or this
RESULTS = range(1, LOSS + 1)


def result_of(status: Status, turns: int) -> int:
    """A finished game's place in the distribution."""
    return turns if status == Status.WON else LOSS


def result_label(result: int) -> str:
    """A result as it is written in a shared score."""
    return "X" if result == LOSS else str(result)


@dataclass(frozen=True)
class Outcomes:
    """Games won in one guess, in two and so on, and then games lost."""

    counts: tuple[int, ...]

    @classmethod
    def of(cls, counted: Iterable[tuple[int, int]]) -> "Outcomes":
        """Add up pairs of a result and a number of games."""
        counts = [0] * LOSS
        for result, games in counted:
            counts[result - 1] += games
        return cls(tuple(counts))

    @property
    def played(self) -> int:
        return sum(self.counts)

    @property
    def won(self) -> int:
        return sum(self.counts[:MAX_TURNS])

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    @property
    def average(self) -> float | None:
        """Guesses per game won."""
        guesses = sum(turns * games for turns, games in enumerate(self.counts[:MAX_TURNS], 1))
        return guesses / self.won if self.won else None

    @property
    def distribution(self) -> dict[str, int]:
        return dict(zip(map(result_label, RESULTS), self.counts, strict=True))

    def share_worse_than(self, result: int) -> float:
        """The share of these games that took more guesses than that, or were lost."""
        return sum(self.counts[result:]) / self.played
