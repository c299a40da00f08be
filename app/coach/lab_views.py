"""The strategy lab: one guide, whose parts can each be tried in place or opened alone.

All that a visitor has chosen is in the address, so Back and a reload find it again.
"""

import re
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from app.coach.solving import experiment, take_steps
from app.errors import UserError
from app.solver.lab import letters, openings, probes, trials, words
from app.web.routing import is_htmx, is_ticked, small_number

blueprint = Blueprint("lab", __name__, url_prefix="/lab")

Choices: TypeAlias = dict[str, str]  # a part's own fields of the address
Findings: TypeAlias = dict[str, Any]  # what its template shows

_MOST_COMPARED = 4
_OPENINGS_PER_PAGE, _WORDS_PER_PAGE = 10, 100
_first_look = threading.Lock()


class _Part(NamedTuple):
    find: Callable[[Choices], Findings]
    fields: tuple[str, ...] = ()
    paged: bool = False


@blueprint.get("")
def guide() -> ResponseReturnValue:
    return _render(*_PARTS)


@blueprint.get("/<name>")
def part(name: str) -> ResponseReturnValue:
    return _render(name) if name in _PARTS else abort(404)


def _render(*names: str) -> ResponseReturnValue:
    parts = {name: _look_up(name) for name in names}
    status = 422 if any("problem" in found for found in parts.values()) else 200
    return render_template(f"lab/{'parts' if is_htmx() else 'guide'}.html", parts=parts), status


def _look_up(name: str) -> Findings:
    """A part's findings, with its `state`: the fields that ask for the same in the whole guide."""
    part = _PARTS[name]
    state = {field: request.args[field] for field in part.fields if field in request.args}
    choices = dict(state)
    # Two parts have pages, so in the whole guide each offset bears its part's name.
    if part.paged and (offset := request.args.get(f"{name}_offset", request.args.get("offset"))):
        state[f"{name}_offset"] = choices["offset"] = offset
    try:
        return {"state": state} | (part.find(choices) if choices else _untouched(name))
    except UserError as problem:
        return {"state": state, "problem": problem}


def _untouched(name: str) -> Findings:
    """A part as everyone first sees it. When a class opens the lab, one asks and the rest wait."""
    with _first_look:
        return _remembered(name)


@cache
def _remembered(name: str) -> Findings:
    return _PARTS[name].find({})


def _trial(choices: Choices) -> Findings:
    if "opening" not in choices:
        return {}
    typed = _words_in(choices["opening"])
    take_steps(experiment(trials.steps, typed))
    return {"comparison": experiment(trials.try_opening, typed)}


def _letters(_: Choices) -> Findings:
    return {"statistics": experiment(letters.letter_statistics)}


def _compare(choices: Choices) -> Findings:
    typed = _words_in(choices.get("words", "slate, adieu"))
    if not 1 <= len(typed) <= _MOST_COMPARED:
        raise UserError(f"Give from one to {_MOST_COMPARED} words")
    return {"profiles": [experiment(words.word_profile, word) for word in typed]}


def _rankings(choices: Choices) -> Findings:
    measure = choices.get("measure", words.Measure.ENTROPY)
    if measure not in list(words.Measure):
        raise UserError(f"The measure must be one of: {', '.join(words.Measure)}")
    return {"ranking": experiment(words.leaderboard, words.Measure(measure))}


def _search(choices: Choices) -> Findings:
    text, exactly = choices.get("made_of", "earot"), choices.get("use") != "any"
    paging = _paging(choices, _WORDS_PER_PAGE)
    return {"matches": experiment(words.words_made_of, text, exactly, **paging), **paging}


def _openings(choices: Choices) -> Findings:
    search = openings.pairs if choices.get("size") == "2" else openings.triplets
    text, solutions_only = choices.get("letters", ""), is_ticked(choices.get("solutions_only"))
    paging = _paging(choices, _OPENINGS_PER_PAGE)
    return {"found": experiment(search, text, solutions_only, **paging), **paging}


def _later(choices: Choices) -> Findings:
    yellow, tried = choices.get("yellow", ""), choices.get("tried", "")
    return {"moves": experiment(probes.later_moves, yellow, tried)}


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _paging(choices: Choices, limit: int) -> dict[str, int]:
    return {"offset": small_number(choices.get("offset")) or 0, "limit": limit}


_PARTS = {
    "trial": _Part(_trial, ("opening",)),
    "letters": _Part(_letters),
    "compare": _Part(_compare, ("words",)),
    "rankings": _Part(_rankings, ("measure",)),
    "search": _Part(_search, ("made_of", "use"), paged=True),
    "openings": _Part(_openings, ("letters", "size", "solutions_only"), paged=True),
    "later": _Part(_later, ("yellow", "tried")),
}
