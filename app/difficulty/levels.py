"""Difficulty as players are told it: to one decimal, and as gentle or tough."""

from enum import StrEnum
from functools import lru_cache

from app.rules.words import Word
from app.solver.difficulty import estimate

# Each takes in about a fifth of the puzzles.
GENTLE_UP_TO, TOUGH_FROM = 3.6, 4.3


class Level(StrEnum):
    GENTLE = "gentle"
    MIDDLING = "middling"
    TOUGH = "tough"


@lru_cache(maxsize=8192)  # room for both editions of every puzzle
def par_of(word: Word) -> float:
    """The guesses that regular players take, to one decimal.

    Anything finer would tell the word to someone with the table, so pages work from this alone
    unless the player has finished the puzzle here.
    """
    return round(estimate(word).average, 1)


def level_of(par: float) -> Level:
    if par <= GENTLE_UP_TO:
        return Level.GENTLE
    return Level.TOUGH if par >= TOUGH_FROM else Level.MIDDLING
