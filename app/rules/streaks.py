"""The daily streak."""

from collections.abc import Set
from typing import NamedTuple


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(won: Set[int], lost: Set[int], today: int) -> Streaks:
    """Runs of consecutive puzzles won. A run is current until a day is lost or passes unplayed."""
    run = best = 0
    for number in sorted(won):
        run = run + 1 if number - 1 in won else 1
        best = max(best, run)
    alive = bool(won) and max(won) >= today - 1 and max(won) + 1 not in lost
    return Streaks(run if alive else 0, best)
