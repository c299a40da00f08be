"""The original words as the lab sees them: each with a mask of its letters, and a weight."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from app.errors import UserError
from app.rules.words import WORD_LENGTH, Word
from app.solver.lexicon import Lexicon, load
from app.solver.matrix import Indices, Integers, letter_number
from app.solver.options import LexiconName
from app.solver.slurs import without_slurs


@dataclass(frozen=True)
class Corpus:
    lexicon: Lexicon
    solutions: Indices  # in alphabetical order
    is_solution: NDArray[np.bool_]
    by_position: Integers  # how many solutions have each letter (row) in each place (column)
    masks: Integers
    weights: Integers

    def heaviest_first(self, words: Indices) -> Indices:
        """Sort by weight, then alphabetically."""
        return words[np.lexsort((words, -self.weights[words]))]

    def shown(self, words: Indices) -> tuple[Word, ...]:
        """The words themselves, without the slurs."""
        return without_slurs(self.lexicon.named(words))

    def count(self, letter: str) -> int:
        """How many tiles of the solutions hold a letter."""
        return int(self.by_position[letter_number(letter)].sum())

    def coverage(self, letters: Iterable[str]) -> float:
        """The share of the solutions' tiles that hold one of these letters."""
        return sum(map(self.count, set(letters))) / int(self.by_position.sum())

    def commonest_first(self, letters: Iterable[str] = ascii_lowercase) -> str:
        """Sort letters by their counts."""
        return "".join(sorted(letters, key=lambda letter: (-self.count(letter), letter)))


@cache
def corpus() -> Corpus:
    """Built on first use."""
    lexicon = load(LexiconName.ORIGINAL)
    spelling, solutions = lexicon.matrix.spelling, lexicon.likely(lexicon.everything)
    by_position = np.column_stack(
        [np.bincount(letters, minlength=len(ascii_lowercase)) for letters in spelling[solutions].T]
    )
    return Corpus(
        lexicon=lexicon,
        solutions=solutions,
        is_solution=np.isin(lexicon.everything, solutions),
        by_position=by_position,
        masks=np.bitwise_or.reduce(1 << spelling.astype(np.int64), axis=1),
        weights=by_position[spelling, np.arange(WORD_LENGTH)].sum(axis=1),
    )


def mask(letters: Iterable[str]) -> int:
    """A bit for each distinct letter: a is 1, b is 2, c is 4, and so on."""
    return sum(1 << letter_number(letter) for letter in set(letters))


def check_letters(text: str) -> str:
    """The distinct letters typed, whatever their case and any spaces or commas between them."""
    letters = "".join(text.replace(",", " ").split())
    if letters and not (letters.isascii() and letters.isalpha()):
        raise UserError("Use only the letters A to Z")
    return "".join(dict.fromkeys(letters.lower()))
