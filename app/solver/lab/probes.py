"""The fourth and fifth words, which try the commonest letters that a triplet leaves out."""

from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from app.errors import UserError
from app.rules.words import WORD_LENGTH, Word
from app.solver.lab.corpus import check_letters, corpus, mask
from app.solver.lab.openings import choose_letters

VOWELS = "aeiouy"


class Probe(NamedTuple):
    word: Word
    tries: str  # the move's letters that it has
    retests: str  # the yellow vowels that it has


@dataclass(frozen=True)
class Move:
    letters: str
    at_least: int  # how many of the letters a word needs
    total: int  # slurs included, though they are not listed
    probes: tuple[Probe, ...]  # most new letters first, then most retests, then heaviest


class LaterMoves(NamedTuple):
    fourth: Move
    fifth: Move


def later_moves(yellow_vowels: str = "", letters: str = "") -> LaterMoves:
    """What to play after a triplet over these 15 letters: the commonest, if none are given."""
    vowels = check_letters(yellow_vowels)
    if not set(vowels) <= set(VOWELS):
        raise UserError(f"The vowels are {', '.join(VOWELS.upper())}")
    tried = choose_letters(letters, 3 * WORD_LENGTH)
    untried = corpus().commonest_first(set(ascii_lowercase) - set(tried))
    return LaterMoves(_move(untried[:3], 3, vowels), _move(untried[3:7], 2, vowels))


@cache
def probe_words() -> tuple[tuple[Word, ...], ...]:
    """The fourth words and the fifth words of the standard routine."""
    return tuple(tuple(probe.word for probe in move.probes) for move in later_moves())


def _move(letters: str, wanted: int, vowels: str) -> Move:
    lab = corpus()
    counts = np.bitwise_count(lab.masks & mask(letters))
    at_least = min(wanted, int(counts.max()))  # no word has all of J, Q and X, say
    found = np.flatnonzero(counts >= at_least)
    probes = [
        Probe(word, _shared(letters, word), _shared(vowels, word))
        for word in lab.shown(lab.heaviest_first(found))
    ]
    probes.sort(key=lambda probe: (-len(probe.tries), -len(probe.retests)))
    return Move(letters, at_least, len(found), tuple(probes))


def _shared(letters: str, word: Word) -> str:
    return "".join(letter for letter in letters if letter in word)
