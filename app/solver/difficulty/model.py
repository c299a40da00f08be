"""From simulated people to real players' results.

On each turn after the first, a person finds the answer with a chance that is a logistic function
of the turn, the other words that still fit, and the answer's traits. The weights are fitted to
real players by scripts/fit_difficulty.py.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from app import paths
from app.rules.words import Word
from app.solver.difficulty.people import LATER_TURNS, PEOPLE, Floats, People
from app.solver.difficulty.shares import Difficulty
from app.solver.difficulty.traits import TRAITS

PARAMETERS = paths.DATA / "difficulty_model.json"
FEATURES = (
    *(f"turn_{turn + 2}" for turn in range(LATER_TURNS)),
    *("rivals", "many_rivals", "no_rival"),
    *TRAITS,
)


def features(people: People, answer: Word) -> Floats:
    """The value of each of FEATURES (last axis), for each person on each later turn."""
    rivals = people.rivals(answer)
    columns = [
        *np.eye(LATER_TURNS),
        np.log(rivals + 0.1),
        np.log(rivals + 1.5),
        1 / (1 + 4 * rivals),
        *(trait(answer) for trait in TRAITS.values()),
    ]
    return np.stack([np.broadcast_to(column, (PEOPLE, LATER_TURNS)) for column in columns], -1)


def chances(values: Floats, weights: Floats) -> Floats:
    """The chance of finding the answer on each turn, for someone who has not found it yet."""
    odds_against: Floats = np.exp(-(values @ weights))
    return 1 / (1 + odds_against)


def spread(first_guess: float, later_chances: Floats) -> Floats:
    """The shares of the seven results."""
    still_looking = np.cumprod(1 - later_chances, axis=-1).mean(axis=0)
    return -np.diff([1, 1 - first_guess, *(1 - first_guess) * still_looking, 0])


@dataclass(frozen=True)
class Model:
    """Everything that was learnt from real players."""

    favourite_openers: Mapping[Word, float]
    first_guess_wins: float  # the share who win at once whatever the word, having heard it
    weights: Mapping[str, float]  # for each of FEATURES

    @cached_property
    def people(self) -> People:
        return People(self.favourite_openers)

    def estimate(self, word: Word) -> Difficulty:
        weights = np.array([self.weights[name] for name in FEATURES])
        first_guess = self.first_guess_wins + self.people.share_opening_with(word)
        shares = spread(first_guess, chances(features(self.people, word), weights))
        return Difficulty.from_shares(shares.tolist())


@cache
def shipped_model() -> Model:
    return Model(**json.loads(PARAMETERS.read_text(encoding="utf-8")))
