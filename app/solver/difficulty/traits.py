"""What makes a word come to mind sooner or later. Any five letters have these traits."""

import csv
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from app import paths
from app.rules.words import WORD_LENGTH, Word, original_solutions

FREQUENCIES = paths.DATA / "difficulty_frequencies.csv"
LOWEST_ZIPF = 1.5  # a rarer word counts as this rare
_UNCOMMON_ZIPF = 3.0  # once in a million words
_VOWELS = "aeiouy"

Trait = Callable[[Word], float]


@cache
def frequencies() -> dict[Word, float]:
    """Zipf values: the logarithm of how often a word occurs in a billion words of English."""
    _header, *rows = csv.reader(FREQUENCIES.read_text(encoding="utf-8").splitlines())
    return {word: float(zipf) for word, zipf in rows}


@cache
def solutions() -> frozenset[Word]:
    """The original solutions, which stand for the kind of word that players expect."""
    return frozenset(original_solutions())


@cache
def _solutions_with(parts: Callable[[Word], Iterable[object]]) -> Counter[object]:
    """How many of the solutions have each part, given a way to take a word apart."""
    return Counter(part for word in solutions() for part in parts(word))


def _placed_pairs(word: Word) -> Iterable[object]:
    return enumerate(pairwise(word))


def _shape(word: Word) -> Iterable[object]:
    return [tuple(letter in _VOWELS for letter in word)]


def _typicality(word: Word, parts: Callable[[Word], Iterable[object]]) -> float:
    """Higher the more of the other solutions share this word's parts."""
    counts, itself = _solutions_with(parts), word in solutions()
    return sum(math.log1p(counts[part] - itself) for part in parts(word))


def _matches(pattern: str) -> Trait:
    return lambda word: float(re.search(pattern, word) is not None)


def commonness(word: Word) -> float:
    return frequencies().get(word, LOWEST_ZIPF)


def obscurity(word: Word) -> float:
    """Zero for every word that nearly all players know."""
    return max(_UNCOMMON_ZIPF - commonness(word), 0.0)


def outside_solutions(word: Word) -> float:
    return float(word not in solutions())


def repeats(word: Word) -> float:
    return WORD_LENGTH - len(set(word))


def common_letters(word: Word) -> float:
    """How many of its letters a solution has, on average."""
    counts = _solutions_with(set)
    return sum(counts[letter] for letter in set(word)) / len(solutions())


def rarest_letter(word: Word) -> float:
    counts = _solutions_with(set)
    return math.log(min(counts[letter] for letter in word))


def typical_pairs(word: Word) -> float:
    """High for STARE, whose ST, TA, AR and RE all stand where players expect them."""
    return _typicality(word, _placed_pairs)


def typical_shape(word: Word) -> float:
    """High when its vowels stand where many solutions have theirs."""
    return _typicality(word, _shape)


TRAITS: dict[str, Trait] = {
    "commonness": commonness,
    "obscurity": obscurity,
    "outside_solutions": outside_solutions,
    "repeats": repeats,
    "common_letters": common_letters,
    "rarest_letter": rarest_letter,
    "typical_pairs": typical_pairs,
    "typical_shape": typical_shape,
    "double_letter": _matches(r"(.)\1"),
    "several_syllables": _matches(rf"[{_VOWELS}][^{_VOWELS}]+(?!e$)[{_VOWELS}]"),
    "begins_with_consonants": _matches(rf"^[^{_VOWELS}]{{2}}"),
    "ends_in_sounded_vowel": _matches("[aiou]$"),
    "ends_in_er": _matches("er$"),
}
