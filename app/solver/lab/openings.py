"""Fixed openings: two or three words that between them try each chosen letter once."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from app.errors import UserError
from app.rules.words import WORD_LENGTH, Word
from app.solver import splits
from app.solver.lab.corpus import check_letters, corpus, mask
from app.solver.lab.covers import exact_covers


@dataclass(frozen=True)
class Opening:
    words: tuple[Word, ...]  # in the order to play them, which is heaviest first
    weights: tuple[int, ...]
    weight: int


@dataclass(frozen=True)
class Openings:
    letters: str  # commonest first
    coverage: float
    words: int  # how many words have five of these letters
    sets: int
    ordered: int  # the sets, counted once for each order of their words
    listed: int  # the sets without a slur, which is how far the pages run
    best: tuple[Opening, ...]  # one page, heaviest first


def triplets(
    letters: str = "", solutions_only: bool = False, offset: int = 0, limit: int = 20
) -> Openings:
    """The sets of three words that cover 15 letters: the commonest, if none are given."""
    return _openings(3, letters, solutions_only, max(offset, 0), limit)


def pairs(
    letters: str = "", solutions_only: bool = False, offset: int = 0, limit: int = 20
) -> Openings:
    """The sets of two words that cover 10 letters: the commonest, if none are given."""
    return _openings(2, letters, solutions_only, max(offset, 0), limit)


@cache
def routine() -> tuple[Word, ...]:
    """Three words to remember: the heaviest triplet of solutions."""
    return triplets(solutions_only=True, limit=1).best[0].words


def choose_letters(text: str, count: int) -> str:
    """So many distinct letters, commonest first: those typed, or else the commonest of all."""
    letters = check_letters(text) or corpus().commonest_first()[:count]
    if len(letters) != count:
        raise UserError(f"Choose {count} different letters, not {len(letters)}")
    return corpus().commonest_first(letters)


def _openings(size: int, text: str, solutions_only: bool, offset: int, limit: int) -> Openings:
    lab, letters = corpus(), choose_letters(text, size * WORD_LENGTH)
    usable = np.bitwise_count(lab.masks & mask(letters)) == WORD_LENGTH
    words = lab.heaviest_first(
        np.flatnonzero(usable & lab.is_solution if solutions_only else usable)
    )
    sets = exact_covers(lab.masks[words], mask(letters))
    if not sets.size:
        kind = "solutions" if solutions_only else "words"
        raise UserError(f"No {size} {kind} use each of {letters.upper()} once: try other letters")

    listed = sets[:, ~lab.lexicon.is_slur[words][sets].any(axis=0)]
    weights = lab.weights[words]
    page = splits.lowest(-weights[listed].sum(axis=0), min(offset + limit, sets.size))[offset:]
    best = tuple(
        Opening(
            lab.lexicon.named(words[one]), tuple(weights[one].tolist()), int(weights[one].sum())
        )
        for one in np.sort(listed[:, page], axis=0).T
    )
    return Openings(
        letters=letters,
        coverage=lab.coverage(letters),
        words=len(words),
        sets=sets.shape[1],
        ordered=sets.shape[1] * math.factorial(size),
        listed=listed.shape[1],
        best=best,
    )
