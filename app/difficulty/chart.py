"""Where the marks of the chart by month go. Places are percentages from the plot's top left."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from app.difficulty.progress import Standing

_MARGIN = 4  # keeps the first and last months off the edges


class Point(NamedTuple):
    across: float
    down: float


@dataclass(frozen=True)
class Chart:
    yours: list[Point]
    par: list[Point]
    guess_lines: dict[float, float]  # how far down each labelled number of guesses is
    month_labels: dict[date, float]  # how far across each labelled month is


def lay_out(months: Mapping[date, Standing]) -> Chart:
    """Months are spaced by the calendar, and the scale just covers both lines."""
    figures = [figure for each in months.values() for figure in (each.average, each.par)]
    step = 0.5 if max(figures) - min(figures) < 2 else 1.0
    lowest, highest = math.ceil(min(figures) / step) - 1, math.floor(max(figures) / step) + 1
    first, last = min(months), max(months)

    def across(month: date) -> float:
        share = (month - first) / (last - first) if last > first else 0.5
        return round(_MARGIN + share * (100 - 2 * _MARGIN), 1)

    def down(guesses: float) -> float:
        return round(100 * (highest - guesses / step) / (highest - lowest), 1)

    # A third label goes in only where it is clear of the other two.
    middle = min(months, key=lambda month: abs(across(month) - 50))
    labelled = [first, middle, last] if abs(across(middle) - 50) < 17 else [first, last]
    return Chart(
        yours=[Point(across(month), down(each.average)) for month, each in months.items()],
        par=[Point(across(month), down(each.par)) for month, each in months.items()],
        guess_lines={line * step: down(line * step) for line in range(lowest, highest + 1)},
        month_labels={month: across(month) for month in labelled},
    )
