"""The words that are counted like any other but never shown."""

from collections.abc import Iterable
from functools import cache

from app.rules.words import Word, read_words


@cache
def slurs() -> frozenset[Word]:
    """Accepted words whose main use is to demean a group of people."""
    return frozenset(read_words("slurs.txt"))


def without_slurs(words: Iterable[Word]) -> tuple[Word, ...]:
    """Those of the words that can be shown."""
    return tuple(word for word in words if word not in slurs())
