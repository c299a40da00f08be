"""The colours of many guesses against many answers at once.

The tiles that hold one letter are coloured by nothing but where that letter stands in the guess
and in the answer. So an answer's colours against every guess are the sum of at most five rows of
a small table, one for each of its letters, and the full matrix (210 MiB) is never stored.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.rules.colours import ABSENT, ALL_CORRECT, CORRECT, PRESENT, Colours, score
from app.rules.words import WORD_LENGTH, Word

Indices: TypeAlias = NDArray[np.intp]  # words, by their place in a sorted list
Codes: TypeAlias = NDArray[np.uint8]  # colours, by their place in COLOURS
Integers: TypeAlias = NDArray[np.int64]

COLOURS: tuple[Colours, ...] = tuple(
    map("".join, product(ABSENT + PRESENT + CORRECT, repeat=WORD_LENGTH))
)
CODE = {colours: code for code, colours in enumerate(COLOURS)}
WIN = CODE[ALL_CORRECT]

_PLACINGS = 2**WORD_LENGTH  # where a letter stands in a word: a bit for each position
_BLOCK_CELLS = 2_000_000  # bounds the memory that one pass over the matrix takes
_FEW_GUESSES = 400  # below this, picking out cells is quicker than adding whole rows


def letter_number(letter: str) -> int:
    """0 for a, 25 for z."""
    return ord(letter) - ord("a")


def spell(words: Sequence[Word]) -> NDArray[np.uint8]:
    """A row of five letter numbers for each word."""
    text = np.frombuffer("".join(words).encode("ascii"), dtype=np.uint8)
    return text.reshape(-1, WORD_LENGTH) - np.uint8(ord("a"))


def _placings(spelling: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Where each letter (row) stands in each word (column)."""
    placings = np.zeros((len(ascii_lowercase), len(spelling)), dtype=np.uint8)
    for position, letters in enumerate(spelling.T):
        placings[letters, np.arange(len(spelling))] |= 1 << position
    return placings


def _one_letter_codes() -> Codes:
    """What a letter adds to the code, by its placing in the guess (row) and the answer (column)."""

    def word(placing: int, filler: str) -> Word:
        return "".join("a" if placing >> i & 1 else filler for i in range(WORD_LENGTH))

    placings = range(_PLACINGS)
    codes = [[CODE[score(word(g, "b"), word(a, "c"))] for a in placings] for g in placings]
    return np.array(codes, dtype=np.uint8)


_ONE_LETTER = _one_letter_codes()


class ColourMatrix:
    """Any part of the matrix of a word list against itself: answers in rows, guesses in columns."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.spelling = spell(words)
        self.placings = _placings(self.spelling)
        # A term is a letter with its placing. Repeats get the empty placing, which adds nothing.
        letters = self.spelling.T.astype(np.intp)
        placings = np.take_along_axis(self.placings, letters, axis=0)
        for position, placing in enumerate(placings):
            placing[placing & ((1 << position) - 1) != 0] = 0
        terms, numbers = np.unique(letters * _PLACINGS + placings, return_inverse=True)
        self._terms_of_word = numbers.reshape(letters.shape)
        self._term_codes = np.empty((len(terms), len(words)), dtype=np.uint8)
        for row, term in zip(self._term_codes, terms, strict=True):
            letter, placing = divmod(term, _PLACINGS)
            row[:] = _ONE_LETTER[:, placing].take(self.placings[letter])

    def column(self, guess: Word, answers: Indices) -> Codes:
        """The colours of one guess, which need not be in the list, against each answer."""
        codes = np.zeros(len(answers), dtype=np.uint8)
        for letter in set(guess):
            placing = sum(1 << i for i, other in enumerate(guess) if other == letter)
            codes += _ONE_LETTER[placing].take(self.placings[letter_number(letter)].take(answers))
        return codes

    def cells(self, answers: Indices, guesses: Indices) -> Codes:
        """The colours of a few guesses against each answer."""
        terms = self._terms_of_word[:, answers, np.newaxis]
        codes: Codes = self._term_codes[terms, guesses].sum(axis=0, dtype=np.uint8)
        return codes

    def blocks(self, answers: Indices, guesses: Indices) -> Iterator[Codes]:
        """The colours of many guesses, given in ascending order, some columns at a time."""
        if len(guesses) * len(answers) < _FEW_GUESSES * min(len(answers), _FEW_GUESSES):
            yield self.cells(answers, guesses)
            return
        first, *others = self._terms_of_word[:, answers]
        width = _BLOCK_CELLS // len(answers)
        for start in range(0, len(self.spelling), width):
            table = self._term_codes[:, start : start + width]
            block = table[first]
            for terms in others:
                block += table[terms]
            low, high = guesses.searchsorted([start, start + width])
            if high - low == block.shape[1]:
                yield block
            elif high > low:
                yield block.take(guesses[low:high] - start, axis=1)
