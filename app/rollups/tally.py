"""A tally: counts keyed by measure, subject, bucket and segment, as two sorted arrays.

As rows of a table, a year's tally would be some 200,000 of them, to be read for every page and
rewritten for every change. As arrays it is one small value, and adding two up is a merge.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.rules.words import WORD_LENGTH, Word

Integers: TypeAlias = NDArray[np.int64]

# A change to this layout, or to a measure, needs a migration that marks every day as changed.
_SEGMENT_BITS, _BUCKET_BITS, _SUBJECT_BITS, _WORD_BITS = 4, 12, 40, 24
_SUBJECT_SHIFT = _BUCKET_BITS + _SEGMENT_BITS
_MEASURE_SHIFT = _SUBJECT_BITS + _SUBJECT_SHIFT

NO_RESULT = 0  # the bucket of a game that is unfinished or is not a first attempt
NEW_PLAYER = 1 << 8


class Segment(IntFlag):
    """The kinds of game that summaries count apart, so that any filter is a sum of them."""

    DAILY = 1
    HARD = 2
    ASSISTED = 4
    CURRENT = 8  # its puzzle is still today's somewhere, so its words are spoilers


class Measure(IntEnum):
    """What is counted, then its subject and its bucket."""

    GAMES = 0  # games: day number; guesses made
    PLAYERS = 1  # players: day number; a bit for each segment played in, plus NEW_PLAYER
    RESULTS = 2  # games: puzzle; result
    REPLAYS = 3  # games from the archive and further attempts: puzzle
    OPENERS = 4  # games: first word; result
    WORDS = 5  # guesses: word; turn
    ABANDONED = 6  # games: no subject; guesses made


def key(measure: Measure, subject: int, bucket: int = 0, segment: int = 0) -> int:
    return measure << _MEASURE_SHIFT | subject << _SUBJECT_SHIFT | bucket << _SEGMENT_BITS | segment


@lru_cache(maxsize=20_000)
def word_subject(word: Word) -> int:
    """A word as a number in base 26, which keeps alphabetical order."""
    return sum(ascii_lowercase.index(letter) * 26**at for at, letter in enumerate(reversed(word)))


def word_of(subject: int) -> Word:
    """The word of a word's subject, or of a puzzle's."""
    number = subject % (1 << _WORD_BITS)
    return "".join(ascii_lowercase[number // 26**at % 26] for at in reversed(range(WORD_LENGTH)))


def puzzle_subject(number: int, word: Word) -> int:
    return number << _WORD_BITS | word_subject(word)


def number_of(subject: int) -> int:
    """The number of a puzzle's subject."""
    return subject >> _WORD_BITS


class Grid(NamedTuple):
    """One measure: a row of counts for each subject, in order, with a column for each bucket."""

    subjects: Integers
    counts: Integers

    def row(self, subject: int) -> list[int]:
        counts: list[int] = self.counts[self.subjects == subject].sum(axis=0).tolist()
        return counts


@dataclass(frozen=True)
class Tally:
    keys: Integers
    counts: Integers

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Tally":
        keys = sorted(counts)
        return cls(np.array(keys, np.int64), np.array([counts[key] for key in keys], np.int64))

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        parts = [cls.of({}), *tallies]
        keys = np.concatenate([part.keys for part in parts])
        counts = np.concatenate([part.counts for part in parts])
        order = keys.argsort(kind="stable")  # which merges sorted runs
        return cls(*_add_up(keys[order], counts[order]))

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Tally":
        steps, counts = np.frombuffer(zlib.decompress(stored), "<i8").reshape(2, -1)
        return cls(steps.cumsum(), counts)

    def to_bytes(self) -> bytes:
        """The steps between keys are small numbers, and compress far better than the keys."""
        steps = np.diff(self.keys, prepend=0)
        return zlib.compress(np.stack([steps, self.counts]).astype("<i8").tobytes(), 1)

    def grid(self, measure: Measure, segments: Sequence[int], buckets: int) -> Grid:
        """A measure's counts, added up over these segments."""
        low, high = self.keys.searchsorted(np.array([measure, measure + 1]) << _MEASURE_SHIFT)
        wanted = np.isin(self.keys[low:high] % (1 << _SEGMENT_BITS), segments)
        cells, counts = _add_up(
            self.keys[low:high][wanted] % (1 << _MEASURE_SHIFT) >> _SEGMENT_BITS,
            self.counts[low:high][wanted],
        )
        subjects, rows = np.unique(cells >> _BUCKET_BITS, return_inverse=True)
        table = np.zeros((len(subjects), buckets), np.int64)
        table[rows, cells % (1 << _BUCKET_BITS)] = counts
        return Grid(subjects, table)


def _add_up(sorted_keys: Integers, counts: Integers) -> tuple[Integers, Integers]:
    starts = np.flatnonzero(np.diff(sorted_keys, prepend=-1))
    return sorted_keys[starts], np.add.reduceat(counts, starts)
