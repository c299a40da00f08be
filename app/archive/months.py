"""The calendar's months, and the state of each day for a player."""

import calendar
import re
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from app.record.record import Record
from app.rules import days
from app.rules.counting import Entry, Source
from app.rules.editions import Edition


@dataclass(frozen=True, order=True)
class Month:
    year: int
    month: int

    @classmethod
    def of(cls, number: int) -> "Month":
        """The month of a puzzle."""
        day = days.date_of(number)
        return cls(day.year, day.month)

    @classmethod
    def named(cls, name: str) -> "Month | None":
        """The month written as 2022-01."""
        match = re.fullmatch(r"([0-9]{4})-(0[1-9]|1[0-2])", name)
        return cls(int(match[1]), int(match[2])) if match else None

    @property
    def first_day(self) -> date:
        return date(self.year, self.month, 1)

    @property
    def numbers(self) -> range:
        """The puzzle number that each of its days has, or would have."""
        start = days.number_of(self.first_day)
        return range(start, start + calendar.monthrange(self.year, self.month)[1])

    def open_numbers(self, today: int) -> range:
        return range(max(self.numbers.start, 0), min(self.numbers.stop, today + 1))

    def __add__(self, months: int) -> "Month":
        year, index = divmod(self.year * 12 + self.month - 1 + months, 12)
        return Month(year, index + 1)

    def __str__(self) -> str:
        return f"{self.year:04}-{self.month:02}"


FIRST_MONTH = Month.of(0)


class Day(NamedTuple):
    number: int
    state: str  # closed, unplayed, playing, won, lost or marked; "brought won" and "brought lost"
    entry: Entry | None = None
    stand_in: bool = False  # it was played with a stand-in word, or would be
    official: Entry | None = None  # its result, where the date's own is a stand-in's


class Thumbnail(NamedTuple):
    """A month in miniature: the (column, row) of its days, by state."""

    month: Month
    squares: dict[str, list[tuple[int, int]]]
    finished: int
    puzzles: int


def weeks(
    month: Month, record: Record, first_weekday: int, unknown: Set[int] = frozenset()
) -> list[list[Day | None]]:
    """Rows of seven, with None for other months' days. `unknown` dates lack their official word."""
    before = month.numbers.start - 1
    return [
        [_day(before + day, record, unknown) if day else None for day in week]
        for week in calendar.Calendar(first_weekday).monthdayscalendar(month.year, month.month)
    ]


def overview(record: Record, first_weekday: int) -> dict[int, list[Thumbnail]]:
    """Every month so far, by year, the latest year first."""
    years: dict[int, list[Thumbnail]] = defaultdict(list)
    month = FIRST_MONTH
    while month <= Month.of(record.today):
        years[month.year].append(_thumbnail(month, record, first_weekday))
        month += 1
    return dict(reversed(years.items()))


def _day(number: int, record: Record, unknown: Set[int]) -> Day:
    # A player who has flown west may have played a date that is tomorrow for them now.
    if (entry := record.days.get(number)) is None:
        return Day(
            number,
            "unplayed" if 0 <= number <= record.today else "closed",
            stand_in=number in unknown,
        )
    if entry.source == Source.BROUGHT:
        return Day(number, f"brought {entry.status}", entry)
    official = record.counted.by_puzzle.get((number, Edition.OFFICIAL)) if entry.stand_in else None
    return Day(number, entry.status or "marked", entry, entry.stand_in, official)


def _thumbnail(month: Month, record: Record, first_weekday: int) -> Thumbnail:
    squares = defaultdict(list)
    for row, week in enumerate(weeks(month, record, first_weekday)):
        for column, day in enumerate(week):
            if day and day.state != "closed":
                squares[day.state].append((column, row))
    numbers = month.open_numbers(record.today)
    return Thumbnail(month, dict(squares), record.finished_among(numbers), len(numbers))
