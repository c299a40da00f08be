"""Charts drawn as SVG on the server.

Widths are percentages and text is not scaled, so a chart reads the same on a phone as on a desk.
Colours come from classes in static/css/chart.css, so every theme applies.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from flask import current_app
from markupsafe import Markup

_HEAT_LEVELS = 5
_MOST_POINTS = 400  # a phone has no more pixels across
_THINNEST_PIECE = 0.012  # thinner ones are drawn together


class _Mark(NamedTuple):
    across: float  # like `up`, a share of the plot
    up: float
    label: str


class _Piece(NamedTuple):
    start: float  # like `width`, a share of the strip
    width: float
    chosen: bool


def bars(title: str, values: Mapping[str, float], highlight: str | None = None) -> Markup:
    """Horizontal bars, each with its label and its number."""
    return _draw("bars", title=title, values=values, top=_top(values), highlight=highlight)


def columns(title: str, values: Mapping[str, float]) -> Markup:
    """Vertical bars, for many short labels."""
    return _draw("columns", title=title, values=values, top=round_up(_top(values)))


def areas(
    title: str,
    series: Mapping[str, Sequence[float]],
    ticks: Mapping[int, str],
    *,
    marks: Mapping[int, str] | None = None,
    unit: str = "",
) -> Markup:
    """Series of equal length, stacked. `ticks` and `marks` label points by their index."""
    stacked = list(
        accumulate(series.values(), lambda a, b: [x + y for x, y in zip(a, b, strict=True)])
    )
    totals = stacked[-1]
    top, last = round_up(max(totals)), max(len(totals) - 1, 1)
    return _draw(
        "areas",
        title=title,
        top=top,
        unit=unit,
        layers={name: _outline(layer, top) for name, layer in zip(series, stacked, strict=True)},
        ticks={index / last: label for index, label in ticks.items()},
        marks=[
            _Mark(across=at / last, up=totals[at] / top, label=label)
            for at, label in (marks or {}).items()
        ],
    )


def heat_map(title: str, headings: Sequence[str], rows: Mapping[str, Sequence[int]]) -> Markup:
    """A grid of numbers, the larger the darker."""
    top = max(max(row) for row in rows.values()) or 1
    shaded = {
        label: [(value, math.ceil(_HEAT_LEVELS * value / top)) for value in row]
        for label, row in rows.items()
    }
    return _draw("heat_map", title=title, headings=headings, rows=shaded)


def split(title: str, sizes: Sequence[float], chosen: int | None) -> Markup:
    """A strip cut in proportion to `sizes`, largest first, with one piece picked out."""
    total = sum(sizes) or 1
    starts = accumulate(sizes, initial=0.0)
    pieces = [
        _Piece(start=start / total, width=size / total, chosen=index == chosen)
        for index, (start, size) in enumerate(zip(starts, sizes, strict=False))
        if size / total >= _THINNEST_PIECE or index == chosen
    ]
    return _draw("split", title=title, pieces=pieces)


def round_up(value: float) -> int:
    """A round, even top for an axis, so that its half is whole too."""
    power = 10 ** max(0, math.floor(math.log10(max(value, 1))))
    tops = (int(power * step) for step in (1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10))
    return next(top for top in tops if top >= value and top % 2 == 0)


def axis_label(value: float) -> str:
    """At most five characters, to fit the margin: `1,200`, `12k`, `1.5M`."""
    if value >= 10**6:
        return f"{value / 10**6:g}M"
    return f"{value / 1000:g}k" if value >= 10_000 else f"{value:,.0f}"


def _top(values: Mapping[str, float]) -> float:
    return max(values.values(), default=0) or 1


def _outline(values: Sequence[float], top: float) -> str:
    """Points in a 1000 by 100 box. A long series is averaged in equal steps."""
    step = math.ceil(len(values) / _MOST_POINTS)
    spans = [values[start : start + step] for start in range(0, len(values), step)]
    heights = [100 - 100 * sum(span) / len(span) / top for span in spans]
    heights = heights * 2 if len(heights) == 1 else heights
    return " ".join(f"{1000 * i / (len(heights) - 1):.0f},{y:.1f}" for i, y in enumerate(heights))


def _draw(kind: str, **context: Any) -> Markup:
    return Markup(current_app.jinja_env.get_template(f"charts/{kind}.svg").render(context))
