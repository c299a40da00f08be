"""A group's rounds: starting one, its scorecard, and those that are past."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.groups import rosters, rounds
from app.groups.errors import RoundUnderWay
from app.groups.periods import Period, Span
from app.groups.views.forms import GROUP, form_of
from app.players.visitor import current_visitor
from app.rules import days
from app.web import throttle
from app.web.routing import small_number

blueprint = Blueprint("rounds", __name__, url_prefix=f"{GROUP}/rounds")


@blueprint.get("")
def index(group_id: str, problem: str | None = None) -> str:
    visitor = current_visitor()
    roster = rosters.load(visitor, group_id)
    before = small_number(request.args.get("before"))
    return render_template(
        "groups/rounds.html",
        roster=roster,
        cards=rounds.page(roster, before=before),
        is_first_page=before is None,
        last_month=Period.around(visitor.local_date, Span.MONTH).earlier(),
        problem=problem,
    )


@blueprint.post("")
@form_of(index)
def start(group_id: str) -> ResponseReturnValue:
    visitor, form = current_visitor(), request.form
    roster, drawn = rosters.load(visitor, group_id), bool(form.get("size"))
    numbers = (
        rounds.draw(roster, small_number(form["size"]))
        if drawn
        else rounds.run_of_dates(form.get("from", "").strip(), form.get("to", "").strip())
    )
    try:
        after = small_number(form.get("after"))
        ordinal = rounds.start(visitor, group_id, numbers, drawn=drawn, after=after)
    except RoundUnderWay as other:
        flash(str(other))
        ordinal = other.ordinal
    return redirect(url_for(".scorecard", group_id=group_id, ordinal=ordinal), 303)


@blueprint.get("/<digits:ordinal>")
def scorecard(group_id: str, ordinal: int) -> str:
    card = rounds.scorecard(rosters.load(current_visitor(), group_id), ordinal)
    return render_template(
        "groups/scorecard.html",
        roster=card.roster,
        card=card,
        may_end=card.may_be_ended(days.now()),
    )


@blueprint.post("/<digits:ordinal>/end")
def end(group_id: str, ordinal: int) -> ResponseReturnValue:
    throttle.spend(throttle.GROUP_CHANGES)
    rounds.end(current_visitor(), group_id, ordinal)
    return redirect(url_for(".scorecard", group_id=group_id, ordinal=ordinal), 303)
