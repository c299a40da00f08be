"""Hints during a game, the review after it, and the solver for a game played elsewhere."""

from itertools import zip_longest

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from app.coach.solving import solve
from app.errors import UserError
from app.games import services as games
from app.games.board import Board
from app.play import pages
from app.players.visitor import returning_visitor
from app.solver import advice
from app.solver.clues import clues
from app.solver.entered import EnteredGame, TypedRow, look_at
from app.solver.options import Method
from app.solver.review import review as review_game
from app.web.routing import PUZZLE, is_htmx, is_ticked, small_number

blueprint = Blueprint("coach", __name__)


@blueprint.get(f"{PUZZLE}/suggestions")
def suggestions(number: int) -> ResponseReturnValue:
    """The first hint: the count alone, which does not make a game assisted."""
    board = pages.requested_board(number)
    if board.over:
        return _no_panel(board)
    return _panel(board, left=solve(advice.words_left, board.rows))


@blueprint.post(f"{PUZZLE}/suggestions")
def show_words(number: int) -> ResponseReturnValue:
    """The later hints, which do: clues if `step` asks for them, and otherwise words."""
    visitor, method = returning_visitor(), _requested_method()
    board = pages.requested_board(number)
    if board.over:
        return _no_panel(board)
    if request.values.get("step") == "clues":
        found = solve(clues, board.rows)
        if found.possible:
            games.mark_assisted(visitor, pages.requested_game(number))
        return _panel(board, left=found, clues=found)
    given = solve(advice.advise, board.rows, method, board.hard)
    if given.suggestions:
        games.mark_assisted(visitor, pages.requested_game(number))
    return _panel(board, left=given, advice=given, method=method)


@blueprint.get(f"{PUZZLE}/review")
def review(number: int) -> str:
    board = pages.requested_board(number)
    if board.answer is None:
        abort(403, "A game can be reviewed once it is over. Finish it first.")
    looked_over = solve(review_game, board.rows, board.answer, hard_turns=board.hard_turns)
    return render_template("coach/review.html", board=board, review=looked_over)


@blueprint.get("/solver")
def solver() -> ResponseReturnValue:
    game = _entered_game()
    try:
        finding = solve(look_at, game)
    except UserError as problem:
        return render_template("coach/solver.html", game=game, problem=problem), 422
    return render_template("coach/solver.html", game=game, **finding._asdict())


def _entered_game() -> EnteredGame:
    fields = request.args
    pairs = zip_longest(fields.getlist("word"), fields.getlist("colours"), fillvalue="")
    return EnteredGame(
        rows=[TypedRow(word, colours) for word, colours in pairs if word.strip()],
        answer=fields.get("answer", ""),
        method=_requested_method(),
        hard=is_ticked(fields.get("hard")),
        hard_turns=small_number(fields.get("hard_turns")),
    )


def _requested_method() -> Method:
    name = request.values.get("method") or Method.EVERYDAY
    if name not in list(Method):
        abort(422, f"The method must be one of: {', '.join(Method)}.")
    return Method(name)


def _panel(board: Board, **coach: object) -> str:
    if is_htmx():
        return render_template("coach/panel.html", board=board, coach=coach | {"fetched": True})
    return pages.render_page(board, coach=coach)


def _no_panel(board: Board) -> ResponseReturnValue:
    return "" if is_htmx() else pages.redirect_to(board)
