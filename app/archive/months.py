"""The calendar's months, and the state of each day for a player."""

import calendar
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from app.record.record import Record
from app.rules import days
from app.rules.counting import Entry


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
    state: str  # closed, unplayed, playing, won or lost
    entry: Entry | None


class Thumbnail(NamedTuple):
    """A month in miniature: the (weekday, week) of its days, by state."""

    month: Month
    squares: dict[str, list[tuple[int, int]]]
    finished: int
    puzzles: int


def weeks(month: Month, record: Record) -> list[list[Day | None]]:
    """Rows of seven from Monday, with None for the days of other months."""
    before = month.numbers.start - 1
    return [
        [_day(before + day, record) if day else None for day in week]
        for week in calendar.Calendar().monthdayscalendar(month.year, month.month)
    ]


def overview(record: Record) -> dict[int, list[Thumbnail]]:
    """Every month so far, by year, the latest year first."""
    years: dict[int, list[Thumbnail]] = defaultdict(list)
    month = FIRST_MONTH
    while month <= Month.of(record.today):
        years[month.year].append(_thumbnail(month, record))
        month += 1
    return dict(reversed(years.items()))


def _day(number: int, record: Record) -> Day:
    # A player who has flown west may have played a date that is tomorrow for them now.
    if entry := record.days.get(number):
        return Day(number, entry.status or "marked", entry)
    return Day(number, "unplayed" if 0 <= number <= record.today else "closed", None)


def _thumbnail(month: Month, record: Record) -> Thumbnail:
    squares = defaultdict(list)
    for row, week in enumerate(weeks(month, record)):
        for column, day in enumerate(week):
            if day and day.state != "closed":
                squares[day.state].append((column, row))
    numbers = month.open_numbers(record.today)
    return Thumbnail(month, dict(squares), record.finished_among(numbers), len(numbers))
