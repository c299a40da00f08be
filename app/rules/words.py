"""Words, and the lists they come from."""

import re
from functools import cache
from typing import TypeAlias

from app import paths

Word: TypeAlias = str  # five lowercase letters a-z

WORD_LENGTH = 5
_FIVE_LETTERS = re.compile(r"[A-Za-z]{5}")


def as_word(text: str) -> Word | None:
    """The word typed, whatever its case and surrounding spaces; None unless five letters a-z."""
    # Match before lowering: the Kelvin sign lowers to a plain k.
    return text.strip().lower() if _FIVE_LETTERS.fullmatch(text.strip()) else None


def read_words(name: str) -> tuple[Word, ...]:
    """A shipped word list, in its own order."""
    return tuple((paths.DATA / name).read_text(encoding="utf-8").split())


@cache
def accepted_words() -> frozenset[Word]:
    """Every word that the official game takes as a guess."""
    return frozenset(read_words("accepted.txt"))


@cache
def original_solutions() -> tuple[Word, ...]:
    """The 2021 game's solutions in the order of its schedule, which is a spoiler."""
    return read_words("original_solutions.txt")


@cache
def original_words() -> frozenset[Word]:
    """Every word that the 2021 game took as a guess."""
    return frozenset(original_solutions() + read_words("original_guesses.txt"))
