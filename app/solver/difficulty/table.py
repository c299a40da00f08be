"""The estimate for any word: looked up for an accepted word, and worked out for any other.

The table covers every accepted word alike, so it says nothing about which have been answers.
"""

from functools import cache, lru_cache

from app import paths
from app.rules.words import Word
from app.solver.difficulty.model import shipped_model
from app.solver.difficulty.shares import Difficulty

TABLE = paths.DATA / "difficulty.csv"


@cache
def _rows() -> dict[Word, str]:
    """The rest of each word's row. A process needs few of them, so they are split on demand."""
    _header, *lines = TABLE.read_text(encoding="utf-8").splitlines()
    return dict(line.split(",", 1) for line in lines)


@lru_cache(maxsize=4096)  # room for every puzzle of the archive
def estimate(word: Word) -> Difficulty:
    """How regular players do when this is the answer. The same word always gets the same."""
    if word in _rows():
        return Difficulty(tuple(map(int, _rows()[word].split(","))))
    return shipped_model().estimate(word)
