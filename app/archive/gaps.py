"""Runs of days that a player has missed."""

from bisect import bisect_left

from app.record.record import Record
from app.rules import days


def gaps(record: Record) -> list[range]:
    """Each run of unplayed dates, the earliest first."""
    return days.runs(record.unplayed)


def a_few_from(number: int, among: list[range], count: int = 5) -> list[range]:
    """The gaps from a date on, and earlier ones if those are too few."""
    start = bisect_left(among, number, key=lambda gap: gap[-1])
    return among[max(min(start, len(among) - count), 0) :][:count]
