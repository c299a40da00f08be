"""Which of a player's games count. The calendar, the record, streaks and groups all ask here."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from app.rules.colours import MAX_TURNS
from app.rules.editions import Edition
from app.rules.outcomes import result_label, result_of
from app.rules.status import Status
from app.rules.streaks import Streaks, streaks


class Source(StrEnum):
    HERE = "here"
    BROUGHT = "brought"  # a result from elsewhere
    MARKED = "marked"  # played elsewhere, with no score


class Entry(NamedTuple):
    """A game played here, a brought result or a marked day. It holds no word and no colours."""

    id: int  # of the game, or of the import that brought it
    number: int
    status: Status | None  # None for a marked day
    turns: int
    moment: datetime  # of a game's latest guess, or when it was brought
    daily: bool = False  # begun on its own date
    hard: bool = False
    assisted: bool = False
    edition: Edition = Edition.OFFICIAL
    stand_in: bool = False
    attempt: int = 1
    source: Source = Source.HERE

    @property
    def finished(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def result(self) -> int:
        """The guesses that won a finished game, or LOSS."""
        return result_of(self.status or Status.LOST, self.turns)

    @property
    def score(self) -> str:
        """`4/6`, or `X/6` for a loss."""
        return f"{result_label(self.result)}/{MAX_TURNS}"

    @property
    def fills_its_date(self) -> bool:
        """True but for the original edition played by choice."""
        return self.edition == Edition.OFFICIAL or self.stand_in


@dataclass(frozen=True)
class Counted:
    by_puzzle: dict[tuple[int, Edition], Entry]  # all that is in the record's figures
    by_date: dict[int, Entry]  # each date's result

    def is_replay(self, entry: Entry) -> bool:
        """Did something else finish first? That can be asked of a game still in play, too."""
        first = self.by_puzzle.get((entry.number, entry.edition))
        if first is not None:
            return (first.source, first.id) != (entry.source, entry.id)
        result = self.by_date.get(entry.number)
        return entry.stand_in and result is not None and result.source == Source.BROUGHT

    def streaks(self, today: int) -> Streaks:
        results = self.by_date.values()
        won = {entry.number for entry in results if entry.status == Status.WON and entry.daily}
        lost = {entry.number for entry in results if entry.status == Status.LOST}
        return streaks(won, lost, today)


def what_counts(entries: Iterable[Entry]) -> Counted:
    """Of each puzzle, the first to finish. A brought result finishes when it is brought.

    Lose a stand-in and then win the official word: those are two puzzles, so both are in the
    record, but the date's result is the loss.
    """
    counted = Counted({}, {})
    for entry in sorted((entry for entry in entries if entry.finished), key=_order_of_finishing):
        if not counted.is_replay(entry):
            counted.by_puzzle[entry.number, entry.edition] = entry
            if entry.fills_its_date:
                counted.by_date.setdefault(entry.number, entry)
    return counted


def _order_of_finishing(entry: Entry) -> tuple[datetime, bool, int]:
    return entry.moment, entry.source == Source.HERE, entry.id
