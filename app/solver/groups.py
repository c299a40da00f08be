"""How one guess splits the words left, in plain values that can be described or drawn."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from app.rules.colours import ALL_CORRECT, Colours
from app.rules.words import Word
from app.solver.lexicon import Lexicon
from app.solver.matrix import COLOURS, Indices


class Group(NamedTuple):
    """The words that would all give a guess the same colours."""

    colours: Colours
    size: int
    chance: float  # that the answer is one of them

    @property
    def left(self) -> int:
        """How many words these colours leave to choose from: none after a win."""
        return 0 if self.colours == ALL_CORRECT else self.size


@dataclass(frozen=True)
class Split:
    """The groups that a guess makes, largest first."""

    groups: tuple[Group, ...]

    @classmethod
    def of(cls, outcomes: Iterable[tuple[Colours, int]]) -> Self:
        """Gather the colours and the weight of each word."""
        sizes, weights = Counter[Colours](), Counter[Colours]()
        for colours, weight in outcomes:
            sizes[colours] += 1
            weights[colours] += weight
        total = weights.total()
        groups = (Group(colours, sizes[colours], weights[colours] / total) for colours in sizes)
        return cls(tuple(sorted(groups, key=lambda group: (-group.left, group.colours))))

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)

    @property
    def expected_left(self) -> float:
        return sum(group.chance * group.left for group in self.groups)

    @property
    def most_left(self) -> int:
        return self.groups[0].left

    @property
    def win_chance(self) -> float:
        return sum(group.chance for group in self.groups if group.colours == ALL_CORRECT)

    @property
    def tells_nothing(self) -> bool:
        """The guess can't win, and its colours are known before it is played."""
        return len(self.groups) == 1 and not self.win_chance


def outcomes(lexicon: Lexicon, guess: Word, answers: Indices) -> list[tuple[Colours, int]]:
    """The colours that each answer would give a guess, with that answer's weight."""
    codes = lexicon.matrix.column(guess, answers).tolist()
    weights = lexicon.weights[answers].tolist()
    return [(COLOURS[code], weight) for code, weight in zip(codes, weights, strict=True)]
