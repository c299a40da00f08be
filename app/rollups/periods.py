"""Which games belong to which days: those that began on them, in UTC."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlalchemy.orm import InstrumentedAttribute

from app.games.models import Game


class Period(NamedTuple):
    """Whole days, both ends included. It is empty if it ends before it starts."""

    first: date
    last: date


def begun_between(first: date | None, last: date | None) -> list[ColumnElement[bool]]:
    """Conditions for games begun on these UTC days."""
    return between(Game.started_at, first, last)


def between(
    moment: InstrumentedAttribute[datetime], first: date | None, last: date | None
) -> list[ColumnElement[bool]]:
    since = [moment >= midnight(first)] if first else []
    return since + ([moment < midnight(last + timedelta(days=1))] if last else [])


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
