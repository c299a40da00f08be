"""Single words: their measures, the best and worst by each, and a search by letters."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.errors import UserError
from app.rules.words import Word, original_words
from app.solver import splits
from app.solver.lab.corpus import check_letters, corpus, mask
from app.solver.matrix import Codes, letter_number
from app.solver.rows import check_word


class Measure(StrEnum):
    """A way to rate an opener, named after its field in WordProfile."""

    WEIGHT = "weight"
    COVERAGE = "coverage"
    ENTROPY = "entropy"
    EXPECTED_LEFT = "expected_left"


@dataclass(frozen=True)
class WordProfile:
    word: Word
    is_solution: bool
    mask: int
    distinct_letters: int
    weight: int
    weight_parts: tuple[int, ...]  # for each letter, the solutions that have it in that place
    rank: int  # by weight, among the words with as many distinct letters
    rank_of: int
    coverage: float
    entropy: float  # in bits
    expected_left: float
    in_list: bool = True  # False for a word accepted since 2021, which no ranking includes


class Leaderboard(NamedTuple):
    measure: Measure
    best: tuple[WordProfile, ...]  # best first
    worst: tuple[WordProfile, ...]  # worst first


class Matches(NamedTuple):
    total: int
    listed: int  # the total without slurs, which is how far the pages run
    words: tuple[Word, ...]  # one page, heaviest first


def word_profile(text: str) -> WordProfile:
    """Every measure of an accepted word, or a UserError."""
    word, lab = check_word(text), corpus()
    parts = tuple(int(lab.by_position[letter_number(c), place]) for place, c in enumerate(word))
    rivals = lab.weights[np.bitwise_count(lab.masks) == len(set(word))]
    codes = lab.lexicon.matrix.column(word, lab.solutions)[:, np.newaxis]
    return WordProfile(
        word=word,
        is_solution=bool(lab.is_solution[lab.lexicon.find([word])].any()),
        mask=mask(word),
        distinct_letters=len(set(word)),
        weight=sum(parts),
        weight_parts=parts,
        rank=1 + int((rivals > sum(parts)).sum()),
        rank_of=len(rivals),
        coverage=lab.coverage(word),
        entropy=float(_entropy(codes)[0]),
        expected_left=float(splits.words_left(codes)[0]),
        in_list=word in original_words(),
    )


def leaderboard(measure: Measure, count: int = 10) -> Leaderboard:
    """The best and the worst openers by one measure. Ties go alphabetically."""
    merit = _merit(measure)
    best, worst = (corpus().shown(key.argsort(kind="stable"))[:count] for key in (-merit, merit))
    return Leaderboard(measure, tuple(map(word_profile, best)), tuple(map(word_profile, worst)))


def words_made_of(text: str, exactly: bool = True, offset: int = 0, limit: int = 100) -> Matches:
    """The words that use no other letters than these and, if `exactly`, every one of them."""
    lab, wanted = corpus(), mask(check_letters(text))
    if not wanted:
        raise UserError("Give at least one letter")
    found = np.flatnonzero(lab.masks == wanted if exactly else lab.masks & ~wanted == 0)
    words = lab.shown(lab.heaviest_first(found))
    return Matches(len(found), len(words), words[max(offset, 0) :][:limit])


def _entropy(codes: Codes) -> NDArray[np.float64]:
    return splits.information(codes, np.ones(len(codes), dtype=np.int64)) / splits.BIT


@cache
def _merit(measure: Measure) -> NDArray[np.float64]:
    """A figure for every word that is higher the better the word is."""
    lab = corpus()
    matrix = lab.lexicon.matrix
    if measure == Measure.WEIGHT:
        return lab.weights.astype(np.float64)
    if measure == Measure.COVERAGE:
        counts = np.array([lab.count(letter) for letter in ascii_lowercase], dtype=np.float64)
        return counts @ (matrix.placings > 0)
    blocks = matrix.blocks(lab.solutions, lab.lexicon.everything)
    if measure == Measure.ENTROPY:
        return np.concatenate([_entropy(block) for block in blocks])
    return -np.concatenate([splits.words_left(block) for block in blocks])
