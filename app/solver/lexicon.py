"""The words that the solver knows, and how likely each is to be an answer."""

import csv
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import numpy as np

from app import paths
from app.rules import hard_mode
from app.rules.colours import Row
from app.rules.words import Word, accepted_words, original_solutions, original_words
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
        seniority = {word: place for place, word in enumerate(pool)}
        places = np.array([seniority.get(word, len(pool)) for word in self.words])
        self.likeliest_first = np.lexsort((places, self.is_slur, -self.weights))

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
