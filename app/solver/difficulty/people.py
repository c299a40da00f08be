"""Simulated people, who show how many other words stand between a player and the answer.

Each opens as real players do, and then guesses a familiar word that fits, preferring those that
come to mind easily. None ever guesses the answer: the model works out the chance of that on each
turn, which is far steadier than counting the people who happened on it.
"""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.rules.colours import MAX_TURNS, score
from app.rules.words import Word
from app.solver.difficulty import traits
from app.solver.matrix import CODE, Codes, ColourMatrix

Floats: TypeAlias = NDArray[np.float64]

PEOPLE = 400
LATER_TURNS = MAX_TURNS - 1
_KNOWN_ZIPF = 2.7  # once in two million words
_APPEAL_UNIT = 1024  # appeal is in whole parts of this, so that its sums are exact on any machine

# Everybody's luck on each turn, from 0 to 1. The multiples of an irrational number cover that
# range more evenly than random numbers do, and depend on no library's generator.
_LUCK = np.outer(np.sqrt([2, 3, 5, 7, 11]), np.arange(PEOPLE) + 0.5) % 1


def _known_words() -> set[Word]:
    """The original solutions, and every other common word."""
    common = {word for word, zipf in traits.frequencies().items() if zipf >= _KNOWN_ZIPF}
    return common | traits.solutions()


def _appeal(word: Word) -> float:
    """How readily a person guesses this word when it fits: about 1 for an ordinary one."""
    return math.exp(
        0.4 * (traits.commonness(word) - 3.5)
        + 1.0 * (traits.common_letters(word) - 1.2)
        + 0.1 * (traits.typical_pairs(word) - 12)
        - 0.7 * traits.repeats(word)
        - 0.5 * traits.outside_solutions(word)
    )


def _colours_by_guess(words: Sequence[Word]) -> Codes:
    """A row for each guess, so that one person's look-ups lie together in memory."""
    everything, start = np.arange(len(words)), 0
    colours = np.empty((len(words), len(words)), np.uint8)
    for block in ColourMatrix(words).blocks(everything, everything):
        colours[start : start + block.shape[1]] = block.T
        start += block.shape[1]
    return colours


class People:
    """The same people for every word."""

    def __init__(self, favourite_openers: Mapping[Word, float]) -> None:
        """Those shares of people open with the favourites, and the rest with any other word."""
        words = sorted(_known_words() | favourite_openers.keys())
        self._place = {word: place for place, word in enumerate(words)}
        self._colours = _colours_by_guess(words)
        appeal = np.array([_appeal(word) for word in words])
        self._appeal = np.ceil(appeal * _APPEAL_UNIT)

        # Openers are chosen far more for their letters than later guesses are.
        others = appeal * [math.exp(4 * traits.common_letters(word)) for word in words]
        others[[self._place[word] for word in favourite_openers]] = 0
        others *= (1 - sum(favourite_openers.values())) / others.sum()
        self._opener_shares = others + [favourite_openers.get(word, 0) for word in words]
        evenly = (np.arange(PEOPLE) + 0.5) / PEOPLE
        self._openers = self._opener_shares.cumsum().searchsorted(evenly)

    def share_opening_with(self, word: Word) -> float:
        return float(self._opener_shares[self._place[word]]) if word in self._place else 0.0

    def rivals(self, answer: Word) -> Floats:
        """The appeal of all the other words that fit, for each person (row) before turns 2 to 6."""
        shown = self._colours_against(answer)
        # Whoever opens with the answer is counted elsewhere, and borrows another's opener here.
        openers = np.resize(self._openers[self._openers != self._place.get(answer)], PEOPLE)
        fits = self._colours[openers] == shown[openers, np.newaxis]
        if answer in self._place:
            fits[:, self._place[answer]] = False
        # One entry for each word that still fits for each person, in order of person.
        person, word = np.divmod(np.flatnonzero(fits), len(self._place))
        totals = np.zeros((LATER_TURNS, PEOPLE))
        for turn, luck in enumerate(_LUCK):
            appeal = self._appeal[word]
            totals[turn] = total = np.bincount(person, appeal, PEOPLE)
            chosen = appeal.cumsum().searchsorted(total.cumsum() - np.floor(luck * total))
            guess = word[chosen[person]]
            still_fits = self._colours[guess, word] == shown[guess]
            person, word = person[still_fits], word[still_fits]
        return totals.T / _APPEAL_UNIT

    def _colours_against(self, answer: Word) -> Codes:
        """The colours of every known word as a guess, for an answer that may not be one."""
        if answer in self._place:
            return self._colours[:, self._place[answer]]
        return np.array([CODE[score(guess, answer)] for guess in self._place], np.uint8)
