"""How dates and figures are written on pages."""

from datetime import date, datetime

from flask import Flask

from app.rules import days

NO_FIGURE = "–"


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def moment(time: datetime | None) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S} UTC" if time else "never"


def figure(value: float | None, places: int = 0) -> str:
    return NO_FIGURE if value is None else f"{value:,.{places}f}"


def percent(share: float | None, places: int = 0) -> str:
    """Only all is 100% and only none is 0%, however near the share comes."""
    if share is None:
        return NO_FIGURE
    step = 10 ** -(places + 2)
    if 0 < share <= step / 2:
        return f"<{step:.{places}%}"
    return f"{min(share, 1 - step) if share < 1 else share:.{places}%}"


def counted(count: int, one: str, many: str | None = None) -> str:
    """`1 game`, `2 games`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def init_app(app: Flask) -> None:
    for format_ in (long_date, short_date, moment, figure, percent, counted):
        app.add_template_filter(format_)
    app.jinja_env.filters.update(date_of=days.date_of, number_of=days.number_of)
