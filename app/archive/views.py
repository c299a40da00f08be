"""The calendar, the ways of getting to a puzzle, and the player's record."""

from calendar import month_name

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.answers import services as answers
from app.archive import history, months
from app.archive.months import FIRST_MONTH, Month
from app.errors import UserError
from app.players.visitor import current_visitor
from app.record import record
from app.record.record import Record, Scope
from app.rules import days, finder
from app.rules.status import Status
from app.web.downloads import csv_download
from app.web.routing import EMBED, PUZZLE, SITE, is_embedded, small_number

blueprint = Blueprint("archive", __name__)


@blueprint.get("/archive")
def calendar() -> ResponseReturnValue:
    newest = Month.of(current_visitor().today)
    year, month = (small_number(request.args.get(name)) for name in ("year", "month"))
    if year and month and month <= 12:
        nearest = min(max(Month(year, month), FIRST_MONTH), newest)
        return redirect(url_for(".month", name=str(nearest)))
    return _render_month(newest)


@blueprint.get("/archive/<name>")
def month(name: str) -> str:
    wanted = Month.named(name)
    if wanted is None or not FIRST_MONTH <= wanted <= Month.of(days.newest_number(days.now())):
        abort(404, "The archive has no such month. It runs from June 2021 to today.")
    return _render_month(wanted)


@blueprint.get("/find", defaults={"shell": SITE})
@blueprint.get("/embed/find", defaults={"shell": EMBED})
def find() -> ResponseReturnValue:
    typed = request.args.get("q", "")
    if (named := finder.month_in(typed)) and not is_embedded():
        return redirect(url_for(".calendar", year=named.year, month=named.month))
    try:
        numbers = finder.find(typed, current_visitor().today)
    except UserError as problem:
        return render_template("archive/find.html", typed=typed, problem=problem), 422
    if len(numbers) > 1:
        return render_template("archive/find.html", typed=typed, numbers=numbers)
    return _go_to(numbers[0])


@blueprint.get(f"{PUZZLE}/next")
def next_unplayed(number: int) -> ResponseReturnValue:
    played = record.load(current_visitor())
    return _go_to(played.unplayed_after(number), played.unplayed_before(number))


@blueprint.get(f"{PUZZLE}/previous")
def previous_unplayed(number: int) -> ResponseReturnValue:
    played = record.load(current_visitor())
    return _go_to(played.unplayed_before(number), played.unplayed_after(number))


@blueprint.get("/random", defaults={"shell": SITE})
@blueprint.get("/embed/random", defaults={"shell": EMBED})
def random_unplayed() -> ResponseReturnValue:
    return _go_to(record.load(current_visitor()).random_unplayed())


@blueprint.get("/stats")
def stats() -> str:
    scope, status = request.args.get("scope", ""), request.args.get("status", "")
    wanted = history.Filter(
        Scope(scope) if scope in list(Scope) else Scope.ALL,
        Status(status) if status in list(Status) else None,
        small_number(request.args.get("year")),
    )
    played = record.load(current_visitor())
    return render_template(
        "archive/stats.html",
        record=played,
        wanted=wanted,
        years={"": "Any"} | _years(played),
        outcomes=played.outcomes(wanted.scope),
        history=history.page(played, wanted, small_number(request.args.get("page")) or 1),
    )


@blueprint.get("/stats/history.csv")
def download_history() -> ResponseReturnValue:
    rows = history.csv_rows(current_visitor())
    return csv_download("wordle-history", history.CSV_HEADER, rows)


def _render_month(shown: Month) -> str:
    played = record.load(current_visitor())
    return render_template(
        "archive/calendar.html",
        record=played,
        month=shown,
        month_names=dict(enumerate(month_name[1:], 1)),
        years=_years(played),
        first_month=FIRST_MONTH,
        newest_month=Month.of(played.today),
        weeks=months.weeks(shown, played),
        original_only=answers.unknown_among(shown.open_numbers(played.today)),
        overview=months.overview(played),
    )


def _years(played: Record) -> dict[str, str]:
    """Choices for a menu, the latest first."""
    years = range(Month.of(played.today).year, FIRST_MONTH.year - 1, -1)
    return {str(year): str(year) for year in years}


def _go_to(*choices: int | None) -> ResponseReturnValue:
    """Open the first of these puzzles that exists."""
    for number in choices:
        if number is not None:
            return redirect(url_for("play.puzzle", number=number))
    return render_template("archive/all_played.html")
