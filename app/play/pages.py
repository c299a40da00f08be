"""Reading a game's address from a request, and drawing its page. The coach uses both too."""

from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.answers import services as answers
from app.games import lookup
from app.games.board import Board, GameRef
from app.play import ending
from app.play.neighbours import Neighbours
from app.players import services as players
from app.players.visitor import current_visitor
from app.record import record
from app.rules.editions import Edition
from app.web.routing import row_id, small_number


def requested_game(number: int) -> GameRef:
    edition, attempt = request.values.get("edition"), request.values.get("attempt")
    if edition and edition not in (Edition.OFFICIAL, Edition.ORIGINAL):
        abort(404, "A puzzle has two editions: official and original.")
    if attempt and small_number(attempt) is None:
        abort(404, "An attempt is a number: 1 is your first.")
    return GameRef(
        number,
        edition=Edition(edition) if edition else None,
        attempt=small_number(attempt),
        game_id=row_id(request.values.get("game", "")),
        stand_in_pass=request.values.get("stand_in", ""),
    )


def requested_board(number: int) -> Board:
    return lookup.board_at(current_visitor(), requested_game(number))


def redirect_to(board: Board, **query: Any) -> ResponseReturnValue:
    return redirect(url_for("play.puzzle", **(board.link | query)), 303)


def render_page(board: Board, **context: Any) -> str:
    visitor = current_visitor()
    day = record.of_date(visitor, board.number)
    return render_template(
        "play/page.html",
        board=board,
        day=day.days.get(board.number),
        replay=day.is_replay(board),
        neighbours=Neighbours(board, visitor.today),
        newcomer=not board.begun and players.find_player(visitor) is None,
        official_known=board.edition == Edition.OFFICIAL or answers.is_known(board.number),
        ending=ending.load(visitor, board) if board.over else None,
        **context,
    )


def render_ending(board: Board) -> str:
    """The card alone, for a board that has just been finished."""
    visitor = current_visitor()
    return render_template(
        "play/ending.html",
        board=board,
        neighbours=Neighbours(board, visitor.today),
        ending=ending.load(visitor, board),
    )
