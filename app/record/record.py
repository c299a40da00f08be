"""A player's record: everything that the calendar and the statistics draw."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from app.games.board import Board
from app.players.services import player_of
from app.players.visitor import Visitor
from app.record import entries as stored
from app.rules import days
from app.rules.counting import Counted, Entry, Source, what_counts
from app.rules.editions import Edition
from app.rules.outcomes import Outcomes
from app.rules.status import Status
from app.rules.streaks import Streaks


class Scope(StrEnum):
    ALL = "all"
    DAILY = "daily"
    ARCHIVE = "archive"

    def admits(self, entry: Entry) -> bool:
        return self == Scope.ALL or entry.daily == (self == Scope.DAILY)


@dataclass(frozen=True)
class Record:
    entries: list[Entry]
    today: int

    @cached_property
    def counted(self) -> Counted:
        return what_counts(self.entries)

    @cached_property
    def days(self) -> dict[int, Entry]:
        """Each date that is not unplayed: its result, or else a game in play, or else its mark."""
        marks = {entry.number: entry for entry in self.entries if entry.source == Source.MARKED}
        in_play = {entry.number: entry for entry in self.unfinished if entry.fills_its_date}
        return marks | in_play | self.counted.by_date

    @cached_property
    def games(self) -> list[Entry]:
        """Those played here, the latest begun first."""
        return sorted((e for e in self.entries if e.source == Source.HERE), reverse=True)

    @cached_property
    def unfinished(self) -> list[Entry]:
        return [entry for entry in self.games if entry.status == Status.PLAYING]

    @property
    def distinct_entries(self) -> list[Entry]:
        """Two linked devices may have brought the same day. Only the first of those is here."""
        brought = (entry for entry in self.entries if entry.source != Source.HERE)
        first = {(entry.number, entry.source): entry for entry in sorted(brought, reverse=True)}
        return self.games + list(first.values())

    @property
    def has_brought(self) -> bool:
        return len(self.games) < len(self.entries)

    @property
    def played_here(self) -> "Record":
        """The record as it would be if nothing had been brought."""
        return Record(self.games, self.today)

    @cached_property
    def streaks(self) -> Streaks:
        return self.counted.streaks(self.today)

    def outcomes(self, scope: Scope = Scope.ALL) -> Outcomes:
        counted = self.counted.by_puzzle.values()
        return Outcomes.of((entry.result, 1) for entry in counted if scope.admits(entry))

    def is_replay(self, board: Board) -> bool:
        """Of a board that is begun or not."""
        entry = Entry(
            id=board.game_id or 0,
            number=board.number,
            status=board.status,
            turns=len(board.rows),
            moment=days.now(),
            edition=board.edition,
            stand_in=board.stand_in,
        )
        return self.counted.is_replay(entry)

    def days_shared_with(self, other: "Record") -> list[int]:
        """The dates that both records have a game or a result for, the latest first."""
        ours, theirs = (
            {number for number, entry in record.days.items() if entry.source != Source.MARKED}
            for record in (self, other)
        )
        return sorted(ours & theirs, reverse=True)

    @property
    def stand_ins_to_follow_up(self) -> list[int]:
        """Dates whose result is a stand-in's, and whose official puzzle is still to be finished."""
        finished = self.counted.by_puzzle
        stand_ins = (number for number, entry in self.counted.by_date.items() if entry.stand_in)
        return sorted(number for number in stand_ins if (number, Edition.OFFICIAL) not in finished)

    def finished_among(self, numbers: Iterable[int]) -> int:
        """How many of these dates are done with, marked days included."""
        return sum(n in self.days and self.days[n].status != Status.PLAYING for n in numbers)

    @cached_property
    def unplayed(self) -> list[int]:
        return [number for number in range(self.today + 1) if number not in self.days]

    def unplayed_after(self, number: int) -> int | None:
        return next((each for each in self.unplayed if each > number), None)

    def unplayed_before(self, number: int) -> int | None:
        return next((each for each in reversed(self.unplayed) if each < number), None)

    def ways_on(self, after: int, before: int) -> list[tuple[str, int]]:
        """The next and the previous unplayed puzzle, those that exist, each with its name."""
        ways = {"Next": self.unplayed_after(after), "Previous": self.unplayed_before(before)}
        return [(name, number) for name, number in ways.items() if number is not None]

    def heading_back(self, number: int) -> bool:
        """Did the player reach this date by two steps back, each to the previous unplayed one?"""
        begun = [entry.number for entry in self.games if entry.attempt == 1]
        steps = begun[begun.index(number) :][:3] if number in begun else []
        descending = len(steps) == 3 and steps[0] < steps[1] < steps[2]
        return descending and all(each in self.days for each in range(number, steps[2]))

    def way_to_resume(self, otherwise_from: int) -> tuple[str, int] | None:
        """The unplayed puzzle that follows where the player stopped, with its name."""
        stop = self.stopping_place
        if stop is None:
            ways = self.ways_on(otherwise_from - 1, otherwise_from)
        else:
            ways = self.ways_on(stop, stop)[:: -1 if self.heading_back(stop) else 1]
        return ways[0] if ways else None

    @cached_property
    def stopping_place(self) -> int | None:
        """The date that the player last caught up on; after an import, their first date of all.

        Playing each day's own puzzle doesn't move it, unless that is all that they have done.
        """
        earlier = [e for e in self.entries if e.number < self.today and e.fills_its_date]
        catching_up = [e for e in earlier if e.source != Source.HERE or not e.daily]
        if not earlier:
            return None
        latest = max(catching_up or earlier, key=lambda entry: (entry.moment, -entry.number))
        if latest.source == Source.BROUGHT:
            return min(entry.number for entry in earlier if entry.source != Source.HERE)
        return latest.number

    def random_unplayed(self) -> int | None:
        return random.choice(self.unplayed) if self.unplayed else None


def load(visitor: Visitor, numbers: range | None = None) -> Record:
    """The whole record, or its part for a run of dates."""
    found = stored.by_player([player_of(visitor)], numbers)
    return Record(next(iter(found.values()), []), visitor.today)


def of_date(visitor: Visitor, number: int) -> Record:
    return load(visitor, range(number, number + 1))


def of_player(player_id: int | None, today: int) -> Record:
    found = stored.by_player([player_id]) if player_id else {}
    return Record(next(iter(found.values()), []), today)
