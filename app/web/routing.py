"""The game has two shells: the full site under /puzzle, and the embed under /embed.

A route that begins with PUZZLE serves both. Views never see which: `url_for` stays in the
shell of the current request unless it is given another.
"""

import re
from datetime import date
from typing import Any

from flask import Flask, Response, abort, request
from werkzeug.routing import BaseConverter

from app.rules import days

SITE, EMBED = "puzzle", "embed"
SHELL = f"/<any({SITE}, {EMBED}):shell>"
PUZZLE = f"{SHELL}/<puzzle:number>"


def init_app(app: Flask) -> None:
    app.url_map.converters.update(puzzle=_PuzzleDate, digits=_Digits)
    app.url_map.strict_slashes = False  # people type /admin/ and /archive/
    app.add_template_test(is_ticked, "ticked")
    app.url_value_preprocessor(_hide_shell)
    app.after_request(_mark_fragment)

    @app.url_defaults
    def stay_in_shell(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint in app.view_functions and app.url_map.is_endpoint_expecting(endpoint, "shell"):
            values.setdefault("shell", EMBED if is_embedded() else SITE)


def is_embedded() -> bool:
    """Told by the path, so that an error page inside a frame can be shown too."""
    return f"{request.path}/".startswith(f"/{EMBED}/")


def is_htmx() -> bool:
    """Does the client want a fragment rather than a whole page?"""
    return "HTTP_HX_REQUEST" in request.environ


def small_number(text: str | None) -> int | None:
    """A count from a form or a URL; None for anything else."""
    return int(text) if text and re.fullmatch(_Digits.regex, text) else None


def row_id(text: str | None) -> int | None:
    """The id of a stored row from a form or a URL; None for anything else."""
    return int(text) if text and re.fullmatch(r"[0-9]{1,18}", text) else None


def is_ticked(value: str | None) -> bool:
    """A checkbox, which in an address typed by hand can also be `off`."""
    return (value or "off").lower() not in ("off", "no", "false", "0")


class _PuzzleDate(BaseConverter):
    """A date in the URL and a puzzle number in the view. No view is reached for a closed date."""

    regex = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> int:
        try:
            number = days.number_of(date.fromisoformat(value))
        except ValueError:
            abort(404, f"{value} isn’t a date on the calendar.")
        if reason := days.why_closed(number, days.now()):
            abort(404, reason)
        return number

    def to_url(self, value: int) -> str:
        return days.date_of(value).isoformat()


class _Digits(BaseConverter):
    """Unlike Werkzeug's `int`, this takes ASCII digits only, and few enough for any database."""

    regex = r"[0-9]{1,6}"

    def to_python(self, value: str) -> int:
        return int(value)


def _mark_fragment(response: Response) -> Response:
    """By this mark our scripts tell our reply from, say, a Wi-Fi network's sign-in page."""
    if is_htmx():
        response.headers.add("X-Fragment", "1")
    return response


def _hide_shell(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values:
        values.pop("shell", None)
