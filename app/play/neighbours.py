"""Where a board stands among the days, and where its date bar and notes lead."""

from dataclasses import dataclass
from datetime import date

from flask import url_for

from app.games.board import Board
from app.rules import days
from app.rules.editions import Edition, has_two_editions


@dataclass(frozen=True)
class Neighbours:
    board: Board
    today: int  # the player's own

    @property
    def is_today(self) -> bool:
        return self.board.number == self.today

    @property
    def is_early(self) -> bool:
        """The puzzle is open because its day has begun somewhere, but not yet for this player."""
        return self.board.number > self.today

    @property
    def offers_new_day(self) -> bool:
        """Has midnight just passed for this puzzle, or will it be the next to?"""
        return self.today - 1 <= self.board.number <= self.today

    @property
    def next_date(self) -> date:
        return days.date_of(self.board.number + 1)

    @property
    def next_has_begun(self) -> bool:
        return self.board.number < self.today

    @property
    def previous_link(self) -> str | None:
        return self._link(self.board.number - 1) if self.board.number else None

    @property
    def next_link(self) -> str:
        return self._link(self.board.number + 1)

    @property
    def latest_date(self) -> date:
        """The last that the date field offers."""
        return days.date_of(max(self.today, self.board.number))

    @property
    def offers_original(self) -> bool:
        return self.board.edition == Edition.OFFICIAL and has_two_editions(self.board.number)

    @property
    def other_attempts(self) -> list[int]:
        """The first, the last, and those on either side of this one."""
        this, last = self.board.attempt, self.board.attempts
        return sorted(n for n in {1, this - 1, this + 1, last} if 1 <= n <= last and n != this)

    def _link(self, number: int) -> str:
        """A player who chose the original edition stays in it."""
        by_choice = self.board.edition == Edition.ORIGINAL and not self.board.stand_in
        return url_for(
            "play.puzzle", number=number, edition=Edition.ORIGINAL if by_choice else None
        )
