"""The player's groups, a group's table and dates, and their part in the ending of a game."""

from calendar import MONDAY

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.errors import UserError
from app.groups import boards, challenges, company, membership, rosters, rounds, scores, tables
from app.groups.periods import Period, Span
from app.groups.tables import Table
from app.groups.views.forms import GROUP, form_of
from app.play import pages
from app.players.visitor import current_visitor, returning_visitor
from app.web import weeks
from app.web.downloads import csv_download
from app.web.routing import is_htmx

blueprint = Blueprint("groups", __name__)
# The main button is drawn with the ending: one that came later would be tapped before it changed.
blueprint.add_app_template_global(company.of, "company_of")


@blueprint.get("/groups")
def index(problem: str | None = None) -> str:
    visitor = current_visitor()
    return render_template(
        "groups/index.html",
        today=scores.on(visitor.today, rosters.all_of(visitor)),
        challenges=challenges.received(visitor) + challenges.sent(visitor),
        problem=problem,
    )


@blueprint.post("/groups")
@form_of(index)
def create() -> ResponseReturnValue:
    name, nickname = request.form.get("name", ""), request.form.get("nickname", "")
    group_id = membership.create(returning_visitor(), name, nickname)
    return redirect(url_for(".table", group_id=group_id), 303)


@blueprint.get(GROUP)
def table(group_id: str) -> str:
    shown = _requested_table(group_id)
    (today,) = scores.on(current_visitor().today, [shown.roster])
    # Members share a week's table, so it has to be the same week for all of them.
    is_week = shown.period.span == Span.WEEK
    first_weekday = MONDAY if is_week else weeks.first_weekday(current_visitor().zone_report)
    return render_template(
        "groups/table.html",
        roster=shown.roster,
        table=shown,
        first_weekday=first_weekday,
        weekdays=weeks.weekday_names(first_weekday),
        today=today,
        card=rounds.latest(shown.roster),
    )


@blueprint.get(f"{GROUP}/table.csv")
def download_table(group_id: str) -> ResponseReturnValue:
    shown = _requested_table(group_id)
    name = f"wordle-table-{shown.period.span}-{shown.period.name}"
    return csv_download(name, tables.CSV_HEADER, shown.csv_rows)


@blueprint.get(f"{GROUP}/<puzzle:number>")
def day(group_id: str, number: int) -> str:
    roster = rosters.load(current_visitor(), group_id)
    (scored,) = scores.on(number, [roster])
    return render_template(
        "groups/day.html",
        roster=roster,
        day=scored,
        shown=boards.of_group(scored),
        cards=rounds.current_with(number, [roster]),
    )


@blueprint.get("/puzzle/<puzzle:number>/together")
def ending(number: int) -> str:
    """A fragment of the ending card, or a page of its own for a browser with no scripts."""
    visitor, board = current_visitor(), pages.requested_board(number)
    if not board.over:
        abort(403, "Finish the game first.")
    others = company.of(visitor, board)
    return render_template(
        "groups/ending_fragment.html" if is_htmx() else "groups/ending_page.html",
        board=board,
        days=scores.on(number, others.groups) if others.groups else [],
        cards=others.cards,
        matches=others.matches,
    )


def _requested_table(group_id: str) -> Table:
    visitor = current_visitor()
    roster = rosters.load(visitor, group_id)
    try:
        period = Period.asked_for(request.args, visitor.local_date)
    except UserError as problem:
        abort(404, str(problem))
    return tables.load(roster, period)
