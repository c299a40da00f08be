"""What a first guess costs, beside the best there is."""

import math
from functools import cache

import numpy as np

from app.rules.words import Word, original_solutions
from app.solver.matrix import ColourMatrix

# A full search of an opener takes seconds. This rule comes within 0.04 of a guess of it: each
# halving of the number of different colourings that an opener can get costs a quarter of a guess.
_BEST_COLOURINGS = 148  # those of SALET
_COST_OF_HALVING = 0.25


@cache
def _solutions() -> ColourMatrix:
    return ColourMatrix(original_solutions())


def opener_cost(word: Word) -> float:
    """The extra guesses a game that perfect play needs after this opener."""
    colourings = np.unique(_solutions().column(word, np.arange(len(original_solutions()))))
    return max(_COST_OF_HALVING * math.log2(_BEST_COLOURINGS / len(colourings)), 0.0)
