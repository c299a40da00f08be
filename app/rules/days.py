"""Puzzle numbers, dates, and when a date begins and ends."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone

FIRST_DATE = date(2021, 6, 19)

_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def now() -> datetime:
    """This moment, in UTC."""
    return datetime.now(UTC)


def number_of(day: date) -> int:
    """Calendar days since the first puzzle."""
    return (day - FIRST_DATE).days


def date_of(number: int) -> date:
    """The date of a puzzle."""
    return FIRST_DATE + timedelta(days=number)


def newest_number(moment: datetime) -> int:
    """The latest puzzle whose date has begun anywhere on Earth."""
    return number_of(moment.astimezone(_FIRST_ZONE).date())


def oldest_current_number(moment: datetime) -> int:
    """The earliest puzzle that is still today's somewhere on Earth."""
    return number_of(moment.astimezone(_LAST_ZONE).date())


def is_open(number: int, moment: datetime) -> bool:
    """Is there such a puzzle yet?"""
    return 0 <= number <= newest_number(moment)


def why_closed(number: int, moment: datetime) -> str | None:
    """Why there is no such puzzle, or None if it is open."""
    if number < 0:
        return f"Wordle began on {FIRST_DATE:%d %B %Y}, so there is no puzzle that early."
    if not is_open(number, moment):
        return f"Puzzle #{number:,} isn’t out yet: its day hasn’t begun anywhere on Earth."
    return None


def begins_at(number: int) -> datetime:
    """When a puzzle's date begins in the first place on Earth."""
    return datetime.combine(date_of(number), time(), _FIRST_ZONE).astimezone(UTC)


def ends_at(number: int) -> datetime:
    """When a puzzle's date ends in the last place on Earth."""
    return datetime.combine(date_of(number + 1), time(), _LAST_ZONE).astimezone(UTC)


def runs(numbers: Iterable[int]) -> list[range]:
    """Each run of consecutive puzzles, the earliest first: 3, 4 and 9 make two."""
    found: list[range] = []
    for number in sorted(numbers):
        start = found.pop().start if found and found[-1].stop == number else number
        found.append(range(start, number + 1))
    return found
