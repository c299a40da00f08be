"""What a review finds out about one turn."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.colours import Row
from app.rules.words import Word
from app.solver.groups import Group


@dataclass(frozen=True)
class Luck:
    percentile: int  # 50 is neither lucky nor unlucky
    explanation: str


class NamedWord(NamedTuple):
    word: Word
    everyday: bool


class Prospect(NamedTuple):
    """What a guess promised before its colours were known."""

    word: Word
    expected: float  # words left, on average
    most_left: int
    win_chance: float


@dataclass(frozen=True)
class Turn:
    row: Row
    before: int  # words left
    after: int  # none after a win
    expected: float  # what `after` comes to on average
    skill: int  # 0 to 100
    verdict: str  # the skill, in words
    luck: Luck
    best: Word | None  # the best everyday guess; None if nothing that fitted can be shown
    groups: tuple[Group, ...]  # how the guess split the words left, largest first
    landed: int  # which of the groups held the answer
    hard: bool = False  # whether it was played, and so is judged, in hard mode
    words_before: tuple[NamedWord, ...] = ()  # all of them if they are few, or else the likeliest
    words_after: tuple[NamedWord, ...] = ()
    prospects: tuple[Prospect, ...] = ()  # of the guess, and of `best` if that is another word
    reason: str = ""  # how the two compare
