"""Finding every set of words that uses each of some letters exactly once.

Anagrams share a mask, so the search runs over masks, and only its results are spelt out as
words. The last mask of a set is whatever the others leave: it is looked up, not searched for.
"""

import numpy as np

from app.rules.words import WORD_LENGTH
from app.solver.matrix import Indices, Integers


def exact_covers(masks: Integers, letters: int) -> Indices:
    """A column of places in `masks` for each set, from words of five distinct allowed letters."""
    by_mask = masks.argsort(kind="stable")
    distinct, starts, sizes = np.unique(masks[by_mask], return_index=True, return_counts=True)
    sets = _mask_covers(distinct, letters)
    for member in range(len(sets)):
        anagrams = sizes[sets[member]]
        sets = sets.repeat(anagrams, axis=1)
        which = np.arange(sets.shape[1]) - (anagrams.cumsum() - anagrams).repeat(anagrams)
        sets[member] = by_mask[starts[sets[member]] + which]
    return sets


def _mask_covers(masks: Integers, letters: int) -> Indices:
    """Each mask in turn must hold the lowest letter still wanted, so no set is found twice."""
    narrow = masks.astype(np.int32)
    sets = np.empty((0, 1), dtype=np.intp)
    wanted = np.array([letters], dtype=np.int32)
    for _ in range(letters.bit_count() // WORD_LENGTH - 1):
        lowest = (wanted & -wanted)[:, np.newaxis]
        fits = narrow & (~wanted[:, np.newaxis] | lowest) == lowest
        begun, chosen = np.divmod(np.flatnonzero(fits), len(masks))
        sets = np.vstack([sets[:, begun], chosen])
        wanted = wanted[begun] ^ narrow[chosen]
    last = narrow.searchsorted(wanted).clip(max=len(masks) - 1)
    return np.vstack([sets, last])[:, narrow[last] == wanted]
