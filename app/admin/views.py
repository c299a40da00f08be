"""Signing in, and the dashboard's pages."""

from collections.abc import Mapping
from datetime import timedelta

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.admin import access, guard, queries, reports, tables
from app.admin.filters import Filters
from app.admin.tables import Table
from app.answers import status
from app.errors import UserError
from app.players.visitor import current_visitor
from app.rules import days, finder
from app.rules.words import as_word
from app.storage import backups, values
from app.web import security, throttle
from app.web.downloads import csv_download
from app.web.navigation import way_back

blueprint = Blueprint("admin", __name__, url_prefix=guard.PREFIX)

_ROWS_SHOWN = 20
_QUICK_RANGES = {"7 days": 7, "30 days": 30, "12 months": 365}


@blueprint.get("/login")
def login() -> str:
    return render_template("admin/login.html", back=way_back())


@blueprint.post("/login")
def sign_in() -> ResponseReturnValue:
    throttle.spend(throttle.SIGN_IN)
    token = access.sign_in(request.form.get("password", ""))
    current_app.logger.info("Admin sign-in %s", "succeeded" if token else "failed")
    if token is None:
        problem = "That isn’t the password."
        return render_template("admin/login.html", back=way_back(), problem=problem), 422
    throttle.forgive(throttle.SIGN_IN)
    return _go_with_cookie(way_back() or url_for(".dashboard"), token, access.SIGN_IN_LASTS)


@blueprint.post("/logout")
def sign_out() -> ResponseReturnValue:
    access.sign_out(request.cookies[guard.COOKIE])
    return _go_with_cookie(url_for(".login"), "", timedelta())


@blueprint.get("")
def dashboard() -> ResponseReturnValue:
    filters, now = _filters(), days.now()
    report = reports.in_background(reports.overview, filters, now, _limit())
    latest = tables.LATEST.of(queries.latest_guesses(filters, now))
    shown = report.tables | {latest.name: latest}
    return _download(shown) or _render(
        "dashboard",
        shown,
        report=report,
        latest=latest,
        feed=status.coverage(),
        backup=backups.last_backup(),
        headline_figures=tables.FIGURES,
    )


@blueprint.get("/latest")
def latest() -> str:
    guesses = tables.LATEST.of(queries.latest_guesses(_filters(), days.now()))
    return render_template("admin/latest.html", filters=_filters(), latest=guesses)


@blueprint.get("/puzzle")
@blueprint.get("/puzzle/<digits:number>")
def find_puzzle(number: int | None = None) -> ResponseReturnValue:
    typed = request.args.get("q", "") if number is None else str(number)
    try:
        number = finder.find_one(typed, current_visitor().today)
    except UserError as problem:
        abort(422, str(problem))
    return redirect(url_for(".puzzle", **_filters().query, number=number))


@blueprint.get("/puzzle/<puzzle:number>")
def puzzle(number: int) -> ResponseReturnValue:
    filters = _filters()
    if number >= queries.first_spoiler(filters, days.now()):
        if "csv" in request.args:
            abort(403, "This puzzle is still today’s somewhere. Add spoilers=show to download it.")
        return _render("puzzle", {}, number=number, report=None)
    report = reports.in_background(reports.of_puzzle, number, filters, _limit())
    return _download(report.tables) or _render(
        "puzzle", report.tables, number=number, report=report
    )


@blueprint.get("/word")
def word() -> ResponseReturnValue:
    # In the query and not the path, which a crash would put in the log.
    wanted = as_word(request.args.get("word", "")) or abort(422, "A word is five letters, A to Z.")
    report = reports.in_background(reports.of_word, wanted, _filters(), days.now())
    return _download(report.tables) or _render("word", report.tables, word=wanted, report=report)


@blueprint.get("/guesses.csv")
def raw_log() -> ResponseReturnValue:
    guesses = queries.raw_rows(_filters(), days.now())
    return csv_download("guesses", list(queries.RAW_COLUMNS), guesses)


def _filters() -> Filters:
    try:
        return Filters.from_query(request.args)
    except UserError as problem:
        abort(422, str(problem))


def _limit() -> int | None:
    """A page shows the top of each ranking; a download has all of it."""
    return None if "csv" in request.args else _ROWS_SHOWN


def _download(found: Mapping[str, Table]) -> ResponseReturnValue | None:
    """Any page with `?csv=NAME` is that table's download."""
    if "csv" not in request.args:
        return None
    table = found.get(request.args["csv"]) or abort(404, "This page has no such table.")
    return csv_download(table.name, [column.name for column in table.columns], table.rows)


def _render(page: str, shown: Mapping[str, Table], **context: object) -> str:
    today = days.now().date()
    return render_template(
        f"admin/{page}.html",
        filters=_filters(),
        definitions=tables.definitions(shown.values()),
        simulated=values.holds_simulated_play(),
        quick_ranges={
            label: {"from": str(today - timedelta(days=length - 1)), "to": str(today)}
            for label, length in _QUICK_RANGES.items()
        },
        **context,
    )


def _go_with_cookie(address: str, token: str, lasts: timedelta) -> ResponseReturnValue:
    response = current_app.make_response(redirect(address, 303))
    seconds = int(lasts.total_seconds())
    security.set_cookie(response, guard.COOKIE, token, seconds=seconds, path=url_for(".dashboard"))
    return response
