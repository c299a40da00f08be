"""The `entropy` method: the guess whose colours tell the most, looking no further ahead."""

from collections.abc import Collection

import numpy as np

from app.rules.words import Word
from app.solver import splits
from app.solver.position import Position


def rank(position: Position, count: int, favourites: Collection[Word] = ()) -> tuple[Word, ...]:
    """The most telling guesses. A tie goes to a contender, then a favourite, then a common word."""
    lexicon, contenders, weights = position.lexicon, position.contenders, position.weights
    legal = position.legal_guesses()
    bits = np.zeros(len(lexicon.words), dtype=np.int64)
    blocks = lexicon.matrix.blocks(contenders, legal)
    bits[legal] = np.concatenate([splits.information(block, weights) for block in blocks])
    if 2 * weights[0] > weights.sum():  # nothing to be learnt is worth more than a probable win
        bits[contenders[0]] = bits.max()
    bits[lexicon.is_slur] = 0

    in_tie_order = np.concatenate([contenders, lexicon.find(favourites), lexicon.likeliest_first])
    # A word can stand in all three lists, so three times as many places are sure to be enough.
    top = in_tie_order[splits.lowest(-bits[in_tie_order], 3 * count)]
    return tuple(dict.fromkeys(lexicon.named(top[bits[top] > 0])))[:count]
