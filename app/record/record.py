"""A player's record: one query, and everything the calendar and the statistics draw from it."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select

from app.games.models import Game
from app.players.services import player_of
from app.players.visitor import Visitor
from app.rules.editions import Edition
from app.rules.outcomes import Outcomes, result_of
from app.rules.status import Status
from app.rules.streaks import Streaks, streaks
from app.storage.database import db


class Scope(StrEnum):
    ALL = "all"
    DAILY = "daily"
    ARCHIVE = "archive"


class Entry(NamedTuple):
    """A game without its word or its guesses. The index ix_games_record holds these columns."""

    id: int
    number: int
    attempt: int
    edition: Edition
    stand_in: bool
    daily: bool
    status: Status
    turns: int

    @property
    def finished(self) -> bool:
        return self.status != Status.PLAYING

    def within(self, scope: Scope) -> bool:
        return scope == Scope.ALL or self.daily == (scope == Scope.DAILY)


@dataclass(frozen=True)
class Record:
    entries: list[Entry]  # the latest begun first
    today: int

    @cached_property
    def days(self) -> dict[int, Entry]:
        """The game that counts for each date. An original edition played by choice is none."""
        counting = [e for e in self._first_attempts if e.edition == Edition.OFFICIAL or e.stand_in]
        # Where there are both, a finished game wins, and then the stand-in.
        return {e.number: e for e in sorted(counting, key=lambda e: (e.finished, e.stand_in))}

    @cached_property
    def games_of_date(self) -> Counter[int]:
        return Counter(entry.number for entry in self.entries)

    @property
    def unfinished(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.finished]

    @cached_property
    def streaks(self) -> Streaks:
        daily = [entry for entry in self._first_attempts if entry.daily]
        won = {entry.number for entry in daily if entry.status == Status.WON}
        lost = {entry.number for entry in daily if entry.status == Status.LOST}
        return streaks(won, lost, self.today)

    def outcomes(self, scope: Scope = Scope.ALL) -> Outcomes:
        return Outcomes.of(
            (result_of(entry.status, entry.turns), 1)
            for entry in self._first_attempts
            if entry.finished and entry.within(scope)
        )

    def finished_among(self, numbers: Iterable[int]) -> int:
        return sum(number in self.days and self.days[number].finished for number in numbers)

    def unplayed_after(self, number: int) -> int | None:
        return self._first_unplayed(range(number + 1, self.today + 1))

    def unplayed_before(self, number: int) -> int | None:
        return self._first_unplayed(range(min(number - 1, self.today), -1, -1))

    def ways_on(self, after: int, before: int) -> list[tuple[str, int]]:
        """The next and the previous unplayed puzzle, those that exist, each with its name."""
        ways = {"Next": self.unplayed_after(after), "Previous": self.unplayed_before(before)}
        return [(name, number) for name, number in ways.items() if number is not None]

    def heading_back(self, number: int) -> bool:
        """Did the player reach this date by two steps back, each to the previous unplayed one?"""
        begun = [entry.number for entry in self._first_attempts]
        steps = begun[begun.index(number) :][:3] if number in begun else []
        descending = len(steps) == 3 and steps[0] < steps[1] < steps[2]
        return descending and self._first_unplayed(range(number, steps[2])) is None

    def random_unplayed(self) -> int | None:
        unplayed = [number for number in range(self.today + 1) if number not in self.days]
        return random.choice(unplayed) if unplayed else None

    @cached_property
    def _first_attempts(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.attempt == 1]

    def _first_unplayed(self, numbers: range) -> int | None:
        return next((number for number in numbers if number not in self.days), None)


def load(visitor: Visitor) -> Record:
    columns = [getattr(Game, name) for name in Entry._fields]
    games = db.session.connection().execute(
        select(*columns).where(Game.player_id == player_of(visitor))
    )
    return Record(sorted(map(Entry._make, games), reverse=True), visitor.today)
