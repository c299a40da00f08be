"""The page of a player's progress, gentle and tough puzzles, and what other pages include."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.difficulty import chart, openers, services
from app.difficulty.levels import Level
from app.difficulty.progress import Progress
from app.players.visitor import current_visitor
from app.record import record
from app.record.record import Record, Scope
from app.web.routing import EMBED, SITE

blueprint = Blueprint("difficulty", __name__)


@blueprint.get("/stats/progress")
def progress() -> str:
    visitor = current_visitor()
    results = services.rate(visitor, record.load(visitor))
    return render_template(
        "difficulty/progress.html",
        progress=Progress(results),
        openers=openers.favourites(visitor, results),
    )


@blueprint.get("/random/gentle", defaults={"shell": SITE, "level": Level.GENTLE})
@blueprint.get("/random/tough", defaults={"shell": SITE, "level": Level.TOUGH})
@blueprint.get("/embed/random/gentle", defaults={"shell": EMBED, "level": Level.GENTLE})
@blueprint.get("/embed/random/tough", defaults={"shell": EMBED, "level": Level.TOUGH})
def random_unplayed(level: Level) -> ResponseReturnValue:
    number = services.random_unplayed(current_visitor(), level)
    if number is None:
        return render_template("difficulty/none_left.html", level=level)
    return redirect(url_for("play.puzzle", number=number))


# The templates that other pages include call what follows. They are drawn with their page rather
# than fetched after it, because a second request would have to load the whole record again.
blueprint.add_app_template_global(services.verdict_on)
blueprint.add_app_template_global(services.par_of_brought)
blueprint.add_app_template_global(chart.lay_out, "lay_out_months")


@blueprint.app_template_global()
def progress_in(played: Record, scope: Scope) -> Progress:
    return Progress(services.rate(current_visitor(), played, scope))
