"""What the rows played so far leave open."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from string import ascii_lowercase
from typing import Self

import numpy as np

from app.rules.colours import ALL_CORRECT, MAX_TURNS, Row
from app.rules.words import Word
from app.solver.lexicon import RARE_WEIGHT, Lexicon
from app.solver.matrix import CODE, Indices, Integers

# With so few turns left, a rare answer that has not been planned for is a lost game.
ENDGAME_TURNS = 2


@dataclass(frozen=True)
class Position:
    """A game as its player sees it. Positions with the same rows are equal, and can key a cache."""

    lexicon: Lexicon
    rows: tuple[Row, ...]
    hard: bool
    possible: Indices = field(compare=False)  # every word that fits, likeliest first

    @classmethod
    def of(cls, lexicon: Lexicon, rows: Iterable[Row] = (), *, hard: bool = False) -> Self:
        """The position after these rows."""
        return reduce(cls.after, rows, cls(lexicon, (), hard, lexicon.likeliest_first))

    def after(self, row: Row) -> Self:
        """The position one row later."""
        fits = self.lexicon.matrix.column(row.word, self.possible) == CODE[row.colours]
        return replace(self, rows=(*self.rows, row), possible=self.possible[fits])

    @property
    def turns_left(self) -> int:
        return MAX_TURNS - len(self.rows)

    @property
    def is_won(self) -> bool:
        return any(row.colours == ALL_CORRECT for row in self.rows)

    @cached_property
    def likely(self) -> Indices:
        return self.lexicon.likely(self.possible)

    @cached_property
    def contenders(self) -> Indices:
        """The words to plan for: the likely ones, and others as those or the turns run out."""
        if not len(self.likely):
            return self.possible
        if self.turns_left <= ENDGAME_TURNS:
            return self.possible[self.lexicon.weights[self.possible] >= RARE_WEIGHT]
        return self.likely

    @cached_property
    def weights(self) -> Integers:
        """The odds of the contenders, in lowest terms."""
        weights = self.lexicon.weights[self.contenders]
        return weights // int(np.gcd.reduce(weights))

    @property
    def has_nothing_to_weigh(self) -> bool:
        """No probe can beat trying two words in turn, and none is worth finding for slurs alone."""
        return len(self.contenders) <= 2 or bool(self.lexicon.is_slur[self.contenders].all())

    @cached_property
    def untried_letters(self) -> frozenset[str]:
        return frozenset(ascii_lowercase).difference(*(row.word for row in self.rows))

    def legal_guesses(self) -> Indices:
        """The lexicon's guesses that the game would take, in alphabetical order."""
        guesses = self.lexicon.guesses
        if not np.isin(self.possible, guesses).any():  # none of them can win, so others must do
            guesses = np.union1d(guesses, self.possible)
        return self.lexicon.legal_in_hard_mode(guesses, self.rows if self.hard else ())

    def preferred_first(self, guesses: Iterable[Word]) -> list[Word]:
        """Break a tie: the likelier answer, the finer split of all that fits, the commoner word."""
        places = {word: place for place, word in enumerate(self.lexicon.named(self.possible))}

        def preference(guess: Word) -> tuple[int, ...]:
            groups = np.bincount(self.lexicon.matrix.column(guess, self.possible))
            weight = self.lexicon.weights[self.lexicon.find([guess])].sum()
            return places.get(guess, len(places)), -int(np.count_nonzero(groups)), -int(weight)

        return sorted(guesses, key=preference)
