"""Remembering that the database is damaged, which shows only when a bad page happens to be read."""

from contextlib import suppress

from app.storage import sqlite, values
from app.storage.database import UNAVAILABLE, cause_of, db

_NAME = "damage"
_POSTGRES_STATES = ("XX001", "XX002")  # a damaged table, a damaged index


def note_if_damage(error: Exception) -> None:
    """Tell every worker's health check, if the database can still take that one write."""
    cause = getattr(error, "orig", None)
    if sqlite.is_damage(cause) or getattr(cause, "sqlstate", None) in _POSTGRES_STATES:
        with suppress(*UNAVAILABLE):
            db.session.rollback()
            values.write_value(_NAME, cause_of(error))


def noted() -> str | None:
    """What the database said, if a request has met damage since the server started."""
    return values.read_value(_NAME)


def forget() -> None:
    if noted():
        values.delete_value(_NAME)
