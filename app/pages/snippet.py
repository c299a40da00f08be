"""The address that another site puts in its frame."""

from datetime import date

from flask import url_for

from app.errors import UserError
from app.players.preferences import THEMES
from app.rules import days
from app.web.routing import EMBED


def frame_address(chosen_date: str, theme: str) -> str:
    """Today's puzzle, unless a date is chosen. It names no reader, so each gets their own board."""
    look = theme if theme in THEMES and theme != "system" else None
    if not chosen_date:
        return url_for("play.today", shell=EMBED, theme=look, _external=True)
    try:
        number = days.number_of(date.fromisoformat(chosen_date))
    except ValueError:
        raise UserError("Write the date like 2022-01-25, or leave it empty for today’s.") from None
    if reason := days.why_closed(number, days.now()):
        raise UserError(reason)
    return url_for("play.puzzle", shell=EMBED, number=number, theme=look, _external=True)
