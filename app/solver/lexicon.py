"""The words that the solver knows, and how likely each is to be an answer."""

import csv
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from app import paths
from app.rules import hard_mode
from app.rules.colours import Row
from app.rules.words import Word, accepted_words, original_solutions, original_words, read_words
from app.solver.matrix import ColourMatrix, Indices, letter_number
from app.solver.options import LexiconName
from app.solver.slurs import slurs

# The odds of being the answer. Words heavier than RARE_WEIGHT are the likely ones.
SOLUTION_WEIGHT, RARE_WEIGHT, OBSCURE_WEIGHT = 100, 2, 1


class Lexicon:
    """A word list in alphabetical order, so that nothing made from it reveals a schedule."""

    def __init__(self, name: str, words: Iterable[Word], pool: Mapping[Word, int]) -> None:
        """Of two words with the same weight in the pool, the earlier is preferred."""
        self.name = name
        self.words = tuple(sorted(words))
        self.matrix = ColourMatrix(self.words)
        self.weights = np.array([pool.get(word, OBSCURE_WEIGHT) for word in self.words], np.int64)
        self.is_slur = np.array([word in slurs() for word in self.words])
        self.everything = np.arange(len(self.words))
        self.guesses = self.everything  # the words that a search may play
        seniority = {word: place for place, word in enumerate(pool)}
        places = np.array([seniority.get(word, len(pool)) for word in self.words])
        self.likeliest_first = np.lexsort((places, self.is_slur, -self.weights))

    @cached_property
    def is_everyday(self) -> NDArray[np.bool_]:
        return np.array([word in everyday_words() for word in self.words])

    @cached_property
    def as_people_know_it(self) -> Self:
        """The same words, with only everyday ones to guess and only those and the solutions likely.

        The names and slang that word counts take for familiar are left until the last two turns.
        """
        known = copy(self)
        known.name = f"{self.name}-everyday"
        known.guesses = self.everything[self.is_everyday]
        known.weights = np.where(
            self.is_everyday | (self.weights == SOLUTION_WEIGHT),
            self.weights.clip(min=RARE_WEIGHT + 1),
            self.weights.clip(max=RARE_WEIGHT),
        )
        order = self.likeliest_first
        known.likeliest_first = order[(-known.weights[order]).argsort(kind="stable")]
        return known

    def named(self, indices: Indices) -> tuple[Word, ...]:
        """The words at these places."""
        return tuple(self.words[index] for index in indices.tolist())

    def find(self, words: Iterable[Word]) -> Indices:
        """The places of those of these words that are in the lexicon."""
        places = ((bisect_left(self.words, word), word) for word in words)
        return np.array([i for i, word in places if self.words[i : i + 1] == (word,)], np.intp)

    def likely(self, indices: Indices) -> Indices:
        """Those of these words that are not a last resort."""
        return indices[self.weights[indices] > RARE_WEIGHT]

    def legal_in_hard_mode(self, guesses: Indices, rows: Sequence[Row]) -> Indices:
        """Those of the guesses that use every hint in the rows."""
        for position, letter in hard_mode.fixed_letters(rows).items():
            guesses = guesses[self.matrix.spelling[guesses, position] == letter_number(letter)]
        for letter, count in hard_mode.required_letters(rows).items():
            placings = self.matrix.placings[letter_number(letter)].take(guesses)
            guesses = guesses[np.bitwise_count(placings) >= count]
        return guesses


@cache
def everyday_words() -> frozenset[Word]:
    """The words that an ordinary player knows, and would not be surprised to find as an answer."""
    return frozenset(read_words("everyday.txt"))


def read_table(name: str) -> list[dict[str, str]]:
    """The rows of a shipped table."""
    return list(csv.DictReader((paths.DATA / name).read_text(encoding="utf-8").splitlines()))


@cache
def load(name: LexiconName) -> Lexicon:
    """A shipped lexicon, built on first use."""
    if name == LexiconName.ORIGINAL:
        solutions = dict.fromkeys(sorted(original_solutions()), SOLUTION_WEIGHT)
        return Lexicon(name, original_words(), solutions)
    pool = {row["word"]: int(row["weight"]) for row in read_table("pool.csv")}
    return Lexicon(name, accepted_words(), pool)
