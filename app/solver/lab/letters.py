"""How often each letter occurs in the solutions, and where."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from app.solver.lab.corpus import corpus
from app.solver.matrix import letter_number


@dataclass(frozen=True)
class Letter:
    letter: str
    count: int  # tiles, so a repeat counts again
    share: float  # of all tiles
    coverage: float  # the share of this letter and all commoner ones together
    by_position: tuple[int, ...]


@dataclass(frozen=True)
class LetterStatistics:
    solutions: int
    tiles: int
    letters: tuple[Letter, ...]  # commonest first
    distinct_letters: dict[int, int]  # solutions by how many different letters they have


def letter_statistics() -> LetterStatistics:
    """The figures for every letter."""
    lab = corpus()
    order = lab.commonest_first()
    letters = tuple(
        Letter(
            letter=letter,
            count=lab.count(letter),
            share=lab.coverage(letter),
            coverage=lab.coverage(order[:place]),
            by_position=tuple(lab.by_position[letter_number(letter)].tolist()),
        )
        for place, letter in enumerate(order, start=1)
    )
    distinct = Counter(np.bitwise_count(lab.masks[lab.solutions]).tolist())
    return LetterStatistics(
        solutions=len(lab.solutions),
        tiles=int(lab.by_position.sum()),
        letters=letters,
        distinct_letters=dict(sorted(distinct.items(), reverse=True)),
    )
