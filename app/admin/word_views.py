"""/admin/words: which dates lack their official word, and mending that without a shell."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.admin import guard
from app.answers import corrections, services, status, sync
from app.answers.corrections import Correction
from app.errors import UserError
from app.rules import days
from app.settings import current_settings
from app.web.formats import counted, long_date
from app.web.routing import is_ticked

blueprint = Blueprint("admin_words", __name__, url_prefix=f"{guard.PREFIX}/words")

_SYNC_SECONDS = 8


@blueprint.get("")
def words() -> ResponseReturnValue:
    if "reveal" not in request.args:
        return _render()
    try:
        number = corrections.number_of_typed(request.args["reveal"])
    except UserError as problem:
        return _render(problem=str(problem)), 422
    return _render(revealed={"number": number, "word": services.known_words().get(number)})


@blueprint.post("")
def set_word() -> ResponseReturnValue:
    try:
        correction = Correction.typed(request.form.get("date", ""), request.form.get("word", ""))
    except UserError as problem:
        return _render(problem=str(problem)), 422
    if correction.warnings and not is_ticked(request.form.get("confirm")):
        return render_template("admin/confirm_word.html", correction=correction)
    correction.save()
    flash(f"Saved the word for {long_date(days.date_of(correction.number))}.")
    return redirect(url_for(".words"), 303)


@blueprint.post("/sync")
def sync_now() -> ResponseReturnValue:
    feed_url = current_settings().feed_url
    if feed_url is None:
        return _render(problem="The feed is off, so there is nothing to read."), 422
    flash(_outcome(sync.sync_now(feed_url, seconds=_SYNC_SECONDS)))
    return redirect(url_for(".words"), 303)


def _outcome(result: sync.Round | None) -> str:
    if result is None:
        return "The server is reading the feed already. Reload in a moment."
    stored = f"Stored {counted(result.stored, 'word')}"
    if result.errors:
        return f"{stored}, but could not read {result.errors[0]}."
    if result.cut_short:
        return f"{stored} so far. The server is reading the rest: reload in a moment."
    return f"{stored}." if result.stored else "There was nothing new to read."


def _render(**context: object) -> str:
    return render_template("admin/words.html", feed=status.coverage(), **context)
