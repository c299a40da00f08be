"""Finding every set of words that uses each of some letters exactly once.

A mask is a set of letters, with a bit for each. Anagrams share a mask, so the search runs over
masks, and only its results are spelt out as words. A set is a column of an array, and all the sets
grow together, a row at a time.

To cover ABCDEFGHIJ, the first mask must hold A, the first letter still wanted. That way no set is
found again in another order. The last mask is whatever the others leave, so it is looked up.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.rules.words import WORD_LENGTH
from app.solver.matrix import Indices, Integers

_Masks: TypeAlias = NDArray[np.int32]  # 26 letters fit, and narrow numbers are compared faster


def exact_covers(masks: Integers, letters: int) -> Indices:
    """A column of places in `masks` for each set, from words of five distinct allowed letters."""
    by_mask = masks.argsort(kind="stable")
    distinct, first_word, word_count = np.unique(
        masks[by_mask], return_index=True, return_counts=True
    )
    sets = _mask_covers(distinct.astype(np.int32), letters)
    for member in range(len(sets)):
        # Copy each set once for every anagram of this member, and give each copy one of them.
        anagrams = word_count[sets[member]]
        sets = sets.repeat(anagrams, axis=1)
        sets[member] = by_mask[first_word[sets[member]] + _count_up_to_each(anagrams)]
    return sets


def _mask_covers(masks: _Masks, letters: int) -> Indices:
    """A column of places in the sorted `masks` for each set of them that makes up the letters."""
    sets = np.empty((0, 1), dtype=np.intp)  # one set, with no members yet
    wanted = np.array([letters], dtype=np.int32)  # for each set, the letters that it still lacks
    for _ in range(letters.bit_count() // WORD_LENGTH - 1):
        extended, chosen = np.divmod(np.flatnonzero(_can_come_next(masks, wanted)), len(masks))
        sets = np.vstack([sets[:, extended], chosen])
        wanted = _without(wanted[extended], masks[chosen])
    last = masks.searchsorted(wanted).clip(max=len(masks) - 1)
    is_complete = masks[last] == wanted
    return np.vstack([sets, last])[:, is_complete]


def _can_come_next(masks: _Masks, wanted: _Masks) -> NDArray[np.bool_]:
    """For each set (row) and mask (column): has it the first wanted letter, and none unwanted?"""
    first = _first_letter(wanted)[:, np.newaxis]
    other_wanted = _without(wanted[:, np.newaxis], first)
    only_the_first_remains: NDArray[np.bool_] = _without(masks, other_wanted) == first
    return only_the_first_remains


def _without(masks: _Masks, letters: _Masks) -> _Masks:
    return masks & ~letters


def _first_letter(masks: _Masks) -> _Masks:
    """The lowest bit of each mask, which is the only one that a number shares with its negative."""
    return masks & -masks


def _count_up_to_each(counts: Indices) -> Indices:
    """[2, 3] gives [0, 1, 0, 1, 2]."""
    starts = counts.cumsum() - counts
    counted: Indices = np.arange(counts.sum()) - starts.repeat(counts)
    return counted
