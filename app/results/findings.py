"""What a text held: each sender's results, and what was left out and why."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from app.errors import UserError
from app.rules.colours import ALL_CORRECT, MAX_TURNS, Colours
from app.rules.outcomes import LOSS

MOST_RESULTS = 100_000  # in one file, from all its senders together
NO_SENDER = ""


class Result(NamedTuple):
    number: int
    score: int | None  # the guesses that won, or LOSS; None for a day that is only marked
    daily: bool = False  # played on its own day
    hard: bool = False
    assisted: bool = False
    grid: str = ""  # rows of colours between spaces


class LeftOut(StrEnum):
    """Each reads on from a number of results."""

    OTHER_GAME = "from another game"
    NO_SUCH_DAY = "for a day that hasn’t begun"
    WRONG_GRID = "with a grid that doesn’t match the score"
    UNREADABLE = "with a date or a score that makes no sense"
    REPEAT = "for a day that already has an earlier result"
    REPLAY = "from a replay"
    ORIGINAL = "with a word that wasn’t the official one"
    UNFINISHED = "from an unfinished game"
    FORWARDED = "forwarded from someone else"
    ALREADY_BROUGHT = "that you have already brought"
    BROUGHT_DIFFERENTLY = "for a day that you have already brought with another score"
    PLAYED_HERE = "for a day that you have already finished here"


@dataclass
class Sender:
    results: dict[int, Result] = field(default_factory=dict)
    left_out: Counter[LeftOut] = field(default_factory=Counter)


class Findings:
    def __init__(self, newest: int) -> None:
        self.senders: dict[str, Sender] = {}
        self._newest, self._seen = newest, 0

    def add(self, name: str, found: Result | LeftOut) -> None:
        """Of two results of one sender for one date, the first stands."""
        self._seen += 1
        if self._seen > MOST_RESULTS:
            raise UserError(f"That has more than {MOST_RESULTS:,} results. Bring it in parts.")
        sender = self.senders.get(name) or self.senders.setdefault(name, Sender())
        if isinstance(found, LeftOut):
            sender.left_out[found] += 1
        elif not 0 <= found.number <= self._newest:
            sender.left_out[LeftOut.NO_SUCH_DAY] += 1
        elif sender.results.setdefault(found.number, found) is not found:
            sender.left_out[LeftOut.REPEAT] += 1


def grid_fits(rows: list[Colours], guesses: int, *, won: bool) -> bool:
    """A row for each guess, and all green only in the last row of a win."""
    return (
        len(rows) == guesses and ALL_CORRECT not in rows[:-1] and (rows[-1] == ALL_CORRECT) == won
    )


def score_of(guesses: int, *, won: bool) -> int:
    """Some sites allow more than six guesses, which here is a loss."""
    return guesses if won and guesses <= MAX_TURNS else LOSS
