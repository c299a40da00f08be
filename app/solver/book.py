"""First moves, which scripts/build_pool.py works out ahead of time because they take minutes."""

from functools import cache

from app.rules.words import Word
from app.solver.lexicon import read_table
from app.solver.position import Position


def openers(start: Position) -> tuple[Word, ...]:
    """The search's best first guesses, best first."""
    return _openers()[start.lexicon.name, start.hard]


@cache
def _openers() -> dict[tuple[str, bool], tuple[Word, ...]]:
    return {
        (row["lexicon"], row["mode"] == "hard"): tuple(row["openers"].split())
        for row in read_table("openers.csv")
    }
