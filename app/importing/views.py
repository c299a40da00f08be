"""The page that takes results, its preview, and marking a day as played."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.errors import UserError
from app.games.models import ImportKind
from app.importing import parcels, previews, services
from app.players.visitor import current_visitor, returning_visitor
from app.record import record
from app.results import files
from app.results.findings import NO_SENDER, Result
from app.web import security, throttle
from app.web.formats import counted
from app.web.routing import row_id

blueprint = Blueprint("importing", __name__)

_FORM_BYTES = 100_000  # what a form adds to the file in it
_LONGEST_TEXT_SHOWN_AGAIN = 200_000


@blueprint.get("/import")
def form(problem: UserError | None = None) -> str:
    text = request.form.get("text", "")
    return render_template(
        "importing/form.html",
        problem=problem,
        text=text if len(text) <= _LONGEST_TEXT_SHOWN_AGAIN else "",
        imports=services.past_imports(current_visitor()),
        most_bytes=files.MOST_BYTES,
        too_large=files.TOO_LARGE,
    )


@blueprint.post("/import")
@security.takes_up_to(files.MOST_BYTES + _FORM_BYTES, files.TOO_LARGE)
def bring() -> ResponseReturnValue:
    """The preview's own form comes back here too, since it is as large as the results in it."""
    throttle.spend(throttle.IMPORTS)
    try:
        if "results" in request.form:
            return _store()
        return render_template("importing/preview.html", preview=_preview())
    except UserError as problem:
        return form(problem), 422


@blueprint.post("/import/undo")
def undo() -> ResponseReturnValue:
    import_id = row_id(request.form.get("import_id"))
    undone = import_id is not None and services.undo(returning_visitor(), import_id)
    flash("That import is undone." if undone else "That import was already gone.")
    return redirect(url_for(".form"), 303)


@blueprint.post("/puzzle/<puzzle:number>/mark")
def mark(number: int) -> ResponseReturnValue:
    throttle.spend(throttle.GUESSES)
    services.store(returning_visitor(), ImportKind.MARKS, [Result(number, None)])
    return redirect(url_for("play.puzzle", number=number), 303)


@blueprint.post("/puzzle/<puzzle:number>/unmark")
def unmark(number: int) -> ResponseReturnValue:
    throttle.spend(throttle.GUESSES)
    services.unmark(returning_visitor(), number)
    return redirect(url_for("play.puzzle", number=number), 303)


def _preview() -> previews.Preview:
    played = record.load(current_visitor())
    first, last = request.form.get("from", ""), request.form.get("to", "")
    file, text = request.files.get("file"), request.form.get("text", "")
    if file and text.strip():
        raise UserError("You gave both a file and pasted text. Bring them one at a time.")
    if file or text.strip():
        return previews.of_file(file.read() if file else text.encode(), played)
    if first or last:
        return previews.of_dates(first, last, played)
    raise UserError("Nothing was sent. Choose a file, or paste your results.")


def _store() -> ResponseReturnValue:
    parcel = parcels.unpack(request.form["results"], request.form.get("sender", NO_SENDER))
    new = services.store(returning_visitor(), parcel.kind, parcel.results)
    if not new:
        flash("Your record already has all of those days.")
    elif parcel.kind == ImportKind.MARKS:
        flash(f"Marked {counted(len(new), 'day')} as played.")
    else:
        flash(f"Added {counted(len(new), 'result')} to your record.")
    return redirect(url_for("archive.calendar"), 303)
