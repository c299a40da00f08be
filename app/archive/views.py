"""The calendar, the ways of getting to a puzzle, and the player's record."""

from calendar import month_name

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.answers import services as answers
from app.archive import download, gaps, history, months
from app.archive.months import FIRST_MONTH, Month
from app.errors import UserError
from app.players.visitor import current_visitor
from app.record import record
from app.record.record import Record, Scope
from app.results.findings import Result
from app.results.shared_text import find_results
from app.rules import days, finder
from app.rules.counting import Source
from app.rules.status import Status
from app.web import weeks
from app.web.downloads import csv_download
from app.web.routing import EMBED, PUZZLE, SITE, is_embedded, small_number

blueprint = Blueprint("archive", __name__)

_NO_SUCH_MONTH = (
    "The archive has no such month: it runs from June 2021, when Wordle began, to today."
)


@blueprint.get("/archive")
def calendar() -> ResponseReturnValue:
    newest = Month.of(current_visitor().today)
    year, month = (small_number(request.args.get(name)) for name in ("year", "month"))
    if year and month and month <= 12:
        nearest = min(max(Month(year, month), FIRST_MONTH), newest)
        if nearest != Month(year, month):
            flash(f"{_NO_SUCH_MONTH} This is the nearest.")
        return redirect(url_for(".month", name=str(nearest)))
    return _render_month(newest, chosen=False)


@blueprint.get("/archive/<name>")
def month(name: str) -> str:
    wanted = Month.named(name)
    if wanted is None or not _has_begun(wanted):
        abort(404, _NO_SUCH_MONTH)
    return _render_month(wanted, chosen=True)


@blueprint.get("/missed")
def missed() -> str:
    return render_template("archive/missed.html", gaps=gaps.gaps(record.load(current_visitor())))


@blueprint.get("/find", defaults={"shell": SITE})
@blueprint.get("/embed/find", defaults={"shell": EMBED})
def find() -> ResponseReturnValue:
    typed = request.args.get("q", "")
    try:
        if (first_day := finder.month_in(typed)) and not is_embedded():
            if not _has_begun(named := Month(first_day.year, first_day.month)):
                raise UserError(_NO_SUCH_MONTH)
            return redirect(url_for(".month", name=str(named)))
        numbers = finder.find(typed, current_visitor().today)
    except UserError as problem:
        return render_template("archive/find.html", typed=typed, problem=problem), 422
    if len(numbers) > 1:
        return render_template("archive/find.html", typed=typed, numbers=numbers)
    # The board then offers to save it.
    is_result = not is_embedded() and any(
        isinstance(each.result, Result) for each in find_results(typed)
    )
    return redirect(url_for("play.puzzle", number=numbers[0], pasted=typed if is_result else None))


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
        status if status in (*Status, history.STAND_IN) else None,
        small_number(request.args.get("year")),
    )
    whole = record.load(current_visitor())
    only_here = request.args.get("source") == Source.HERE
    played = whole.played_here if only_here else whole
    return render_template(
        "archive/stats.html",
        record=played,
        has_brought=whole.has_brought,
        only_here=only_here,
        wanted=wanted,
        years={"": "Any"} | _years(played),
        outcomes=played.outcomes(wanted.scope),
        history=history.page(played, wanted, small_number(request.args.get("page")) or 1),
    )


@blueprint.get("/stats/history.csv")
def download_history() -> ResponseReturnValue:
    lines = download.lines(record.load(current_visitor()))
    return csv_download("wordle-history", download.Line._fields, lines)


def _has_begun(month: Month) -> bool:
    return FIRST_MONTH <= month <= Month.of(days.newest_number(days.now()))


def _render_month(shown: Month, *, chosen: bool) -> str:
    visitor = current_visitor()
    played = record.load(visitor)
    first_weekday = weeks.first_weekday(visitor.zone_report)
    numbers = shown.open_numbers(played.today)
    way_on = played.way_to_resume(otherwise_from=numbers.start)
    unknown = answers.unknown_among(range(played.today + 1))
    rows = months.weeks(shown, played, first_weekday, unknown)
    missed = gaps.gaps(played) if played.days else []
    return render_template(
        "archive/calendar.html",
        record=played,
        month=shown,
        numbers=numbers,
        month_names=dict(enumerate(month_name[1:], 1)),
        years=_years(played),
        first_month=FIRST_MONTH,
        newest_month=Month.of(played.today),
        weekdays=weeks.weekday_names(first_weekday),
        weeks=rows,
        has_stand_ins=any(day and day.stand_in for week in rows for day in week),
        way_on=way_on,
        arrived=[number for number in played.stand_ins_to_follow_up if number not in unknown],
        all_gaps=len(missed),
        gaps=gaps.a_few_from(numbers.start if chosen or not way_on else way_on[1], missed),
        overview=months.overview(played, first_weekday),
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
