"""The chart of a table: each member's points adding up, date by date."""

from collections.abc import Sequence
from itertools import accumulate, repeat
from typing import NamedTuple

from app.groups.rosters import Member
from app.groups.standings import Standing

MOST_LINES = 6  # more can't be told apart on a phone
WIDTH, HEIGHT = 230, 150
_MOST_STEPS = 60
_LABEL_HEIGHT = 15


class Line(NamedTuple):
    standing: Standing
    corners: str  # as an SVG polyline takes them
    end_y: float
    label_y: float


class Race(NamedTuple):
    lines: list[Line]
    first: int  # the puzzles at its two ends
    last: int
    most_points: int
    width: int = WIDTH
    height: int = HEIGHT


def of(standings: Sequence[Standing], me: Member) -> Race | None:
    """The leaders and the viewer, from the first result to the last. None until there is a race."""
    played = [each for each in standings if each.results]
    shown = played[:MOST_LINES]
    for own in (each for each in played[MOST_LINES:] if each.member == me):
        shown[-1] = own
    if not shown or not (most_points := shown[0].points):
        return None
    first, last = min(min(each.earned) for each in shown), max(max(each.earned) for each in shown)
    if first == last:
        return None

    def y_of(points: int) -> float:
        return round(HEIGHT * (1 - points / most_points), 1)

    dates = last - first + 1
    steps = min(dates, _MOST_STEPS)
    stops = [dates * step // steps for step in range(steps + 1)]
    labels = _spread([y_of(each.points) for each in shown])
    lines = []
    for standing, label_y in zip(shown, labels, strict=True):
        daily = map(standing.earned.get, range(first, last + 1), repeat(0))
        totals = list(accumulate(daily, initial=0))
        corners = " ".join(f"{WIDTH * stop / dates:.1f},{y_of(totals[stop])}" for stop in stops)
        lines.append(Line(standing, corners, end_y=y_of(standing.points), label_y=label_y))
    return Race(lines, first, last, most_points)


def _spread(heights: list[float]) -> list[float]:
    """Move labels, given from the top down, until none overlaps the next or leaves the chart."""
    pushed_down = accumulate(heights, lambda above, own: max(own, above + _LABEL_HEIGHT))
    lowest = [HEIGHT - _LABEL_HEIGHT * below for below in reversed(range(len(heights)))]
    return list(map(min, pushed_down, lowest))
