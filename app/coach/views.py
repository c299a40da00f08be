"""Suggestions during a game, the review after it, and the solver for a game played elsewhere."""

from itertools import zip_longest
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from app.coach.solving import solve
from app.errors import UserError
from app.games import services as play
from app.games.board import Board
from app.play import pages
from app.players.visitor import returning_visitor
from app.solver import advice, rows
from app.solver.options import Method
from app.solver.review import review as review_game
from app.web.routing import PUZZLE, is_htmx, is_ticked

blueprint = Blueprint("coach", __name__)


@blueprint.get(f"{PUZZLE}/suggestions")
def suggestions(number: int) -> ResponseReturnValue:
    """The count alone, which does not make a game assisted."""
    board = pages.requested_board(number)
    if board.over:
        return _no_panel(board)
    return _panel(board, left=solve(advice.words_left, board.rows))


@blueprint.post(f"{PUZZLE}/suggestions")
def show_words(number: int) -> ResponseReturnValue:
    visitor, method = returning_visitor(), _requested_method()
    board = pages.requested_board(number)
    if board.over:
        return _no_panel(board)
    given = solve(advice.advise, board.rows, method, board.hard)
    if given.suggestions:
        play.mark_assisted(visitor, pages.requested_game(number))
    return _panel(board, left=given, advice=given, method=method)


@blueprint.get(f"{PUZZLE}/review")
def review(number: int) -> str:
    board = pages.requested_board(number)
    if board.answer is None:
        abort(403, "A game can be reviewed once it is over. Finish it first.")
    looked_over = solve(review_game, board.rows, board.answer, board.hard)
    return render_template("coach/review.html", board=board, review=looked_over)


@blueprint.get("/solver")
def solver() -> ResponseReturnValue:
    pairs = zip_longest(request.args.getlist("word"), request.args.getlist("colours"), fillvalue="")
    typed = [(word, colours) for word, colours in pairs if word.strip()]
    method, hard = _requested_method(), is_ticked(request.args.get("hard"))
    page: dict[str, Any] = {"typed": typed, "method": method, "hard": hard}
    try:
        page["advice"] = solve(advice.advise, solve(rows.check_rows, typed), method, hard)
    except UserError as problem:
        return render_template("coach/solver.html", problem=problem, **page), 422
    return render_template("coach/solver.html", **page)


def _requested_method() -> Method:
    name = request.values.get("method") or Method.BEST
    if name not in list(Method):
        abort(422, f"The method must be one of: {', '.join(Method)}.")
    return Method(name)


def _panel(board: Board, **coach: object) -> str:
    if is_htmx():
        return render_template("coach/panel.html", board=board, coach=coach)
    return pages.render_page(board, coach=coach)


def _no_panel(board: Board) -> ResponseReturnValue:
    return "" if is_htmx() else pages.redirect_to(board)
