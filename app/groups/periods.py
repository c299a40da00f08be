"""The stretch of dates that a table covers: a week, a month, a year or all time."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from app.errors import UserError
from app.rules import days
from app.web.formats import short_date


class Span(StrEnum):
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"


_WRITTEN = {
    Span.WEEK: re.compile(r"(20[0-9]{2})-W([0-9]{2})"),
    Span.MONTH: re.compile(r"(20[0-9]{2})-([0-9]{2})"),
    Span.YEAR: re.compile(r"(20[0-9]{2})"),
}


@dataclass(frozen=True)
class Period:
    span: Span
    first: date
    last: date

    @classmethod
    def around(cls, day: date, span: Span) -> "Period":
        """The period of that span which holds the day. Weeks begin on Monday."""
        match span:
            case Span.WEEK:
                monday = day - timedelta(days=day.weekday())
                return cls(span, monday, monday + timedelta(days=6))
            case Span.MONTH:
                next_month = (day.replace(day=28) + timedelta(days=4)).replace(day=1)
                return cls(span, day.replace(day=1), next_month - timedelta(days=1))
            case Span.YEAR:
                return cls(span, date(day.year, 1, 1), date(day.year, 12, 31))
            case Span.ALL:
                return cls(span, days.FIRST_DATE, date.max)

    @classmethod
    def asked_for(cls, query: Mapping[str, str], today: date) -> "Period":
        """By `week=2022-W04`, `month=2022-01`, `year=2022` or `all=time`; or else this month."""
        span = next((span for span in Span if query.get(span)), None)
        if span is None or span == Span.ALL:
            return cls.around(today, span or Span.MONTH)
        period = cls.around(_first_day(query[span], span), span)
        if not period.numbers:
            raise UserError(f"That {span} has no puzzles. They run from June 2021 to today.")
        return period

    @property
    def numbers(self) -> range:
        """Those of its puzzles that are out somewhere, since members live in different zones."""
        last = min(days.number_of(self.last), days.newest_number(days.now()))
        return range(max(0, days.number_of(self.first)), last + 1)

    @property
    def name(self) -> str:
        """As it is written in an address."""
        formats = {Span.WEEK: "%G-W%V", Span.MONTH: "%Y-%m", Span.YEAR: "%Y", Span.ALL: "time"}
        return self.first.strftime(formats[self.span])

    @property
    def query(self) -> dict[str, str]:
        return {self.span: self.name}

    @property
    def title(self) -> str:
        if self.span == Span.WEEK:
            return f"{self.first.day} {self.first:%b} – {short_date(self.last)}"
        formats = {Span.MONTH: "%B %Y", Span.YEAR: "%Y", Span.ALL: "All time"}
        return self.first.strftime(formats[self.span])

    def earlier(self) -> "Period | None":
        if self.first <= days.FIRST_DATE:
            return None
        return self.around(self.first - timedelta(days=1), self.span)

    def later(self, today: date) -> "Period | None":
        if self.last >= today:
            return None
        return self.around(self.last + timedelta(days=1), self.span)

    def parts(self, today: date) -> list["Period"]:
        """The years of all time so far, or the months of a year."""
        span = Span.YEAR if self.span == Span.ALL else Span.MONTH
        parts = [self.around(max(self.first, days.FIRST_DATE), span)]
        while later := parts[-1].later(min(self.last, today)):
            parts.append(later)
        return parts

    def in_each_span(self, today: date) -> list["Period"]:
        """The week, month and year to switch to from here, and all time."""
        day = min(self.last, today)
        return [self if span == self.span else self.around(day, span) for span in Span]


def _first_day(written: str, span: Span) -> date:
    if match := _WRITTEN[span].fullmatch(written):
        year, part = int(match[1]), 1 if span == Span.YEAR else int(match[2])
        with suppress(ValueError):
            return date.fromisocalendar(year, part, 1) if span == Span.WEEK else date(year, part, 1)
    example = Period.around(date(2022, 1, 25), span).name
    raise UserError(f"That isn’t a {span}. Write one like {example}.")
