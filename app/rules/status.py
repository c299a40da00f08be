"""Whether a game is over."""

from collections.abc import Sequence
from enum import StrEnum

from app.rules.colours import ALL_CORRECT, MAX_TURNS, Row


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def status_of(rows: Sequence[Row]) -> Status:
    """Where a game stands after these rows."""
    if rows and rows[-1].colours == ALL_CORRECT:
        return Status.WON
    return Status.LOST if len(rows) >= MAX_TURNS else Status.PLAYING
