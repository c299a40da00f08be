"""The strategy lab: one guide, whose parts can each be tried in place or opened alone."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from app.coach.solving import solve
from app.errors import UserError
from app.solver.lab import letters, openings, probes, trials, words
from app.web.routing import is_htmx, is_ticked, small_number

blueprint = Blueprint("lab", __name__, url_prefix="/lab")

_MOST_COMPARED = 4
_OPENINGS_PER_PAGE, _WORDS_PER_PAGE = 10, 100


@blueprint.get("")
def guide() -> ResponseReturnValue:
    return _render(*_PARTS)


@blueprint.get("/<name>")
def part(name: str) -> ResponseReturnValue:
    return _render(name) if name in _PARTS else abort(404)


def _render(*names: str) -> ResponseReturnValue:
    parts: dict[str, dict[str, Any]] = {}
    for name in names:
        try:
            parts[name] = _PARTS[name]() if request.args else _untouched(name)
        except UserError as problem:
            parts[name] = {"problem": problem}
    status = 422 if any("problem" in found for found in parts.values()) else 200
    return render_template(f"lab/{'parts' if is_htmx() else 'guide'}.html", parts=parts), status


@cache
def _untouched(name: str) -> dict[str, Any]:
    """A part as everyone first sees it, so that a class opening the lab doesn't fill the queue."""
    return _PARTS[name]()


def _letters() -> dict[str, Any]:
    return {"statistics": solve(letters.letter_statistics)}


def _compare() -> dict[str, Any]:
    typed = _words_in(request.args.get("words", "slate, adieu"))
    if not 1 <= len(typed) <= _MOST_COMPARED:
        raise UserError(f"Give from one to {_MOST_COMPARED} words")
    return {"profiles": [solve(words.word_profile, word) for word in typed]}


def _rankings() -> dict[str, Any]:
    measure = request.args.get("measure", words.Measure.ENTROPY)
    if measure not in list(words.Measure):
        raise UserError(f"The measure must be one of: {', '.join(words.Measure)}")
    return {"ranking": solve(words.leaderboard, words.Measure(measure))}


def _search() -> dict[str, Any]:
    text, exactly = request.args.get("made_of", "earot"), request.args.get("use") != "any"
    paging = _paging(_WORDS_PER_PAGE)
    return {"matches": solve(words.words_made_of, text, exactly, **paging), **paging}


def _openings() -> dict[str, Any]:
    search = openings.pairs if request.args.get("size") == "2" else openings.triplets
    text = request.args.get("letters", "")
    solutions_only = is_ticked(request.args.get("solutions_only"))
    paging = _paging(_OPENINGS_PER_PAGE)
    return {"found": solve(search, text, solutions_only, **paging), **paging}


def _later() -> dict[str, Any]:
    yellow, tried = request.args.get("yellow", ""), request.args.get("tried", "")
    return {"moves": solve(probes.later_moves, yellow, tried)}


def _trial() -> dict[str, Any]:
    if "opening" not in request.args:
        return {}
    return {"comparison": solve(trials.try_opening, _words_in(request.args["opening"]))}


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _paging(limit: int) -> dict[str, int]:
    return {"offset": small_number(request.args.get("offset")) or 0, "limit": limit}


_PARTS: dict[str, Callable[[], dict[str, Any]]] = {
    "letters": _letters,
    "compare": _compare,
    "rankings": _rankings,
    "search": _search,
    "openings": _openings,
    "later": _later,
    "trial": _trial,
}
