"""Runs of days that a player has missed."""

from bisect import bisect_left
from itertools import groupby

from app.record.record import Record


def gaps(record: Record) -> list[range]:
    """Each run of unplayed dates, the earliest first."""
    runs = groupby(enumerate(record.unplayed), key=lambda pair: pair[1] - pair[0])
    numbers = ([number for _, number in run] for _, run in runs)
    return [range(run[0], run[-1] + 1) for run in numbers]


def a_few_from(number: int, among: list[range], count: int = 5) -> list[range]:
    """The gaps from a date on, and earlier ones if those are too few."""
    start = bisect_left(among, number, key=lambda gap: gap[-1])
    return among[max(min(start, len(among) - count), 0) :][:count]
