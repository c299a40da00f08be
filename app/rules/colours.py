"""Scoring a guess, and what the colours tell."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from app.rules.words import WORD_LENGTH, Word

Colours: TypeAlias = str  # five of the marks below, such as "GY--Y"

CORRECT, PRESENT, ABSENT = "G", "Y", "-"
STATES = {CORRECT: "correct", PRESENT: "present", ABSENT: "absent"}
ALL_CORRECT: Colours = CORRECT * WORD_LENGTH
MAX_TURNS = 6

_WORST_TO_BEST = ABSENT + PRESENT + CORRECT


class Row(NamedTuple):
    """A guess and the colours it was given."""

    word: Word
    colours: Colours


def score(guess: Word, answer: Word) -> Colours:
    """Exact matches use up their letters first; the rest go yellow left to right."""
    unused = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += CORRECT
        elif letter in unused:
            unused.remove(letter)
            colours += PRESENT
        else:
            colours += ABSENT
    return colours


def fits(word: Word, rows: Iterable[Row]) -> bool:
    """Would this word, as the answer, have produced the colours seen?"""
    return all(score(row.word, word) == row.colours for row in rows)


def key_colours(rows: Iterable[Row]) -> dict[str, str]:
    """The best colour that each letter has had."""
    best: dict[str, str] = {}
    for row in rows:
        for letter, colour in zip(row.word, row.colours, strict=True):
            best[letter] = max(colour, best.get(letter, ABSENT), key=_WORST_TO_BEST.index)
    return best
