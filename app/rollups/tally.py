"""A tally: counts keyed by measure, subject, bucket and segment, as two sorted arrays.

As rows of a table, a year's tally would be some 200,000 of them, to be read for every page and
rewritten for every change. As arrays it is one small value, and adding two up is a merge.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.rollups.keys import BUCKETS, NO_SUBJECT, SEGMENTS, Measure, key

Integers: TypeAlias = NDArray[np.int64]


class Grid(NamedTuple):
    """One measure: a row of counts for each subject, in order, with a column for each bucket."""

    subjects: Integers
    counts: Integers

    def row(self, subject: int) -> list[int]:
        counts: list[int] = self.counts[self.subjects == subject].sum(axis=0).tolist()
        return counts

    def by_subject(self, column: Integers) -> dict[int, int]:
        """Name a value worked out for each row by that row's subject."""
        return dict(zip(self.subjects.tolist(), column.tolist(), strict=True))


@dataclass(frozen=True)
class Tally:
    keys: Integers
    counts: Integers

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Tally":
        keys = sorted(counts)
        return cls(np.array(keys, np.int64), np.array([counts[each] for each in keys], np.int64))

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        parts = [cls.of({}), *tallies]
        keys = np.concatenate([part.keys for part in parts])
        counts = np.concatenate([part.counts for part in parts])
        order = keys.argsort(kind="stable")  # a merge sort, quick on parts already sorted
        return _add_up(keys[order], counts[order])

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
        first, past_last = key(measure, NO_SUBJECT), key(measure + 1, NO_SUBJECT)
        within = slice(self.keys.searchsorted(first), self.keys.searchsorted(past_last))
        cell_of, segment_of = np.divmod(self.keys[within] - first, SEGMENTS)
        wanted = np.isin(segment_of, segments)
        cells = _add_up(cell_of[wanted], self.counts[within][wanted])
        subject_of, bucket_of = np.divmod(cells.keys, BUCKETS)
        subjects, row_of = np.unique(subject_of, return_inverse=True)
        table = np.zeros((len(subjects), buckets), np.int64)
        table[row_of, bucket_of] = cells.counts
        return Grid(subjects, table)


def _add_up(sorted_keys: Integers, counts: Integers) -> Tally:
    """One count for each distinct key."""
    starts = np.flatnonzero(np.diff(sorted_keys, prepend=-1))
    return Tally(sorted_keys[starts], np.add.reduceat(counts, starts))
