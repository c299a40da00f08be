"""The time at which tests run: some weeks past the shipped history, however long that grows."""

from datetime import UTC, datetime, time

from app.answers import shipped
from app.rules import days

LAST_SHIPPED = max(shipped.history())
TODAY = LAST_SHIPPED + 27


def at(number, hour=9, minute=0):
    """A UTC time on a puzzle's date. Until 10:00, the next date has begun nowhere."""
    return datetime.combine(days.date_of(number), time(hour, minute), UTC)


def path(number):
    return f"/puzzle/{days.date_of(number)}"


NOW = at(TODAY)
