"""Timing, and printing a measurement beside its target."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path

WORK = Path(__file__).parent / ".work"  # databases and environments that are kept between runs


def seconds(work: Callable[[], object]) -> float:
    """How long one call takes."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def median_seconds(*works: Callable[[], object], rounds: int) -> list[float]:
    """The median time of each piece of work. They take turns, so that noise falls on all alike."""
    samples = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


class Targets:
    """Prints each figure with its verdict; `finish` exits non-zero if any was missed."""

    def __init__(self) -> None:
        self.missed = 0

    def at_most(self, label: str, figure: float, limit: float) -> None:
        self._print(label, figure, f"at most {limit:,g}", met=figure <= limit)

    def at_least(self, label: str, figure: float, limit: float) -> None:
        self._print(label, figure, f"at least {limit:,g}", met=figure >= limit)

    def finish(self) -> None:
        raise SystemExit(1 if self.missed else 0)

    def _print(self, label: str, figure: float, target: str, *, met: bool) -> None:
        self.missed += not met
        shown = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
        print(f"{'met   ' if met else 'MISSED'} {label}: {shown} ({target})", flush=True)
