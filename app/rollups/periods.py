"""Which games belong to which days: those that began on them, in UTC."""

from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import ColumnElement

from app.games.models import Game


def begun_between(first: date | None, last: date | None) -> list[ColumnElement[bool]]:
    """Conditions for games begun on these UTC days."""
    since = [Game.started_at >= midnight(first)] if first else []
    return since + ([Game.started_at < midnight(last + timedelta(days=1))] if last else [])


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
