"""Sending a challenge, and taking one up."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.groups import challenges
from app.groups.views.forms import back_to_groups
from app.play import pages
from app.players.visitor import current_visitor, returning_visitor
from app.web import throttle

blueprint = Blueprint("challenges", __name__)
_CHALLENGE = "/challenge/<key:challenge>"


@blueprint.before_request
def _limit_rate() -> None:
    """A challenge's link is a kind of invitation."""
    throttle.spend(throttle.GROUP_CHANGES if request.method == "POST" else throttle.INVITATIONS)


@blueprint.post("/puzzle/<puzzle:number>/challenge")
def make(number: int) -> ResponseReturnValue:
    code = challenges.make(pages.requested_board(number))
    return redirect(url_for(".show", challenge=code), 303)


@blueprint.get(_CHALLENGE)
def show(challenge: str) -> str:
    match = challenges.load(current_visitor(), challenge)
    return render_template("groups/challenge.html", match=match)


@blueprint.post(_CHALLENGE)
def accept(challenge: str) -> ResponseReturnValue:
    match = challenges.accept(returning_visitor(), challenge)
    if match.sender.board or match.word_was_corrected:
        return redirect(url_for(".show", challenge=challenge), 303)
    # The edition is named, since the date's plain address may show this player the other one.
    puzzle = url_for("play.puzzle", number=match.dare.number, edition=match.dare.edition)
    return redirect(puzzle, 303)


@blueprint.post(f"{_CHALLENGE}/withdraw")
def withdraw(challenge: str) -> ResponseReturnValue:
    challenges.withdraw(current_visitor(), challenge)
    return back_to_groups("The challenge is withdrawn, and its link no longer works.")
