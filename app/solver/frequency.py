"""The `frequency` method: of the words that fit, the one made of their commonest letters."""

from itertools import groupby, islice

import numpy as np

from app.rules.words import WORD_LENGTH, Word
from app.solver.matrix import Integers, letter_number
from app.solver.position import Position

WITH_REPEATS = 3  # how many words to offer from each group after the first


def repeats(word: Word) -> int:
    """How many of a word's tiles repeat an earlier letter."""
    return WORD_LENGTH - len(set(word))


def letter_counts(position: Position) -> Integers:
    """How often each letter occurs in the words that fit."""
    placings = position.lexicon.matrix.placings[:, position.possible]
    counts: Integers = np.bitwise_count(placings).sum(axis=1, dtype=np.int64)
    return counts


def score(position: Position, word: Word) -> int:
    """The sum of the counts of a word's distinct letters."""
    return int(letter_counts(position)[[letter_number(letter) for letter in set(word)]].sum())


def rank(position: Position, count: int) -> tuple[Word, ...]:
    """The top scorers, grouped by repeated letters, fewest first. Ties go alphabetically."""
    lexicon, words = position.lexicon, position.possible
    has_letter = lexicon.matrix.placings[:, words] > 0
    order = np.lexsort((words, -(letter_counts(position) @ has_letter), -has_letter.sum(axis=0)))
    groups = groupby(lexicon.named(words[order]), key=repeats)
    return tuple(
        word
        for place, (_, group) in enumerate(groups)
        for word in islice(group, WITH_REPEATS if place else count)
    )
