"""Which games the dashboard is looking at. All of it lives in the URL."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement

from app.errors import UserError
from app.games.models import Game
from app.rollups.keys import SEGMENTS, Segment
from app.rollups.periods import begun_between
from app.rules.spellings import read_date

_CHOICES = {"play": ("daily", "archive"), "hard": ("yes", "no"), "assisted": ("yes", "no")}
_YEARS = range(2000, 3000)


@dataclass(frozen=True)
class Filters:
    start: date | None = None
    end: date | None = None
    daily: bool | None = None
    hard: bool | None = None
    assisted: bool | None = None
    spoilers: bool = False

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> "Filters":
        start, end = _read_day(query, "from"), _read_day(query, "to")
        if start and end and start > end:
            raise UserError(f"The range begins ({start}) after it ends ({end}).")
        return cls(
            start=start,
            end=end,
            daily=_read_choice(query, "play"),
            hard=_read_choice(query, "hard"),
            assisted=_read_choice(query, "assisted"),
            spoilers=query.get("spoilers") == "show",
        )

    @property
    def query(self) -> dict[str, Any]:
        """What `from_query` reads back."""
        query = {"from": self.start, "to": self.end, "spoilers": self.spoilers and "show"}
        for name, wanted in {
            "play": self.daily,
            "hard": self.hard,
            "assisted": self.assisted,
        }.items():
            if wanted is not None:
                yes, no = _CHOICES[name]
                query[name] = yes if wanted else no
        return {name: str(value) for name, value in query.items() if value}

    def segments(self, *, current: bool) -> list[int]:
        """The segments that pass, with or without games of current puzzles."""
        wanted = {
            Segment.DAILY: self.daily,
            Segment.HARD: self.hard,
            Segment.ASSISTED: self.assisted,
            Segment.CURRENT: None if current else False,
        }
        return [
            segment
            for segment in range(SEGMENTS)
            if all(want in (None, bool(segment & flag)) for flag, want in wanted.items())
        ]

    @property
    def conditions(self) -> list[ColumnElement[bool]]:
        """The same filters, for a query of the log."""
        flags = ((Game.daily, self.daily), (Game.hard, self.hard), (Game.assisted, self.assisted))
        chosen = [column == wanted for column, wanted in flags if wanted is not None]
        return begun_between(self.start, self.end) + chosen


def _read_day(query: Mapping[str, str], name: str) -> date | None:
    if not (text := query.get(name, "").strip()):
        return None
    dates = read_date(text).dates
    if len(dates) != 1 or dates[0].year not in _YEARS:
        raise UserError(f"“{name}” must be a date such as 2026-01-25.")
    return dates[0]


def _read_choice(query: Mapping[str, str], name: str) -> bool | None:
    yes, no = _CHOICES[name]
    if (text := query.get(name, "")) not in ("", yes, no):
        raise UserError(f"“{name}” must be {yes} or {no}.")
    return text == yes if text else None
