"""Reading a game's address from a request, and drawing its page. The coach uses both too."""

import re
from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.answers import services as answers
from app.games import lookup
from app.games.board import Board, GameRef
from app.play.sharing import share_text
from app.players import services as players
from app.players.visitor import current_visitor
from app.record import crowd, record
from app.rules.editions import Edition
from app.web.routing import SITE, small_number

_GAME_ID = re.compile(r"[0-9]{1,18}")


def requested_game(number: int) -> GameRef:
    edition, attempt = request.values.get("edition"), request.values.get("attempt")
    if edition and edition not in (Edition.OFFICIAL, Edition.ORIGINAL):
        abort(404, "A puzzle has two editions: official and original.")
    if attempt and small_number(attempt) is None:
        abort(404, "An attempt is a number: 1 is your first.")
    game = request.values.get("game", "")
    return GameRef(
        number,
        edition=Edition(edition) if edition else None,
        attempt=small_number(attempt),
        game_id=int(game) if _GAME_ID.fullmatch(game) else None,
        stand_in_pass=request.values.get("stand_in", ""),
    )


def requested_board(number: int) -> Board:
    return lookup.board_at(current_visitor(), requested_game(number))


def redirect_to(board: Board, **query: Any) -> ResponseReturnValue:
    return redirect(url_for("play.puzzle", **(board.link | query)), 303)


def render_page(board: Board, **context: Any) -> str:
    day = record.of_date(current_visitor(), board.number)
    return render_template(
        "play/page.html",
        board=board,
        day=day.days.get(board.number),
        newcomer=not board.begun and players.find_player(current_visitor()) is None,
        official_known=board.edition == Edition.OFFICIAL or answers.is_known(board.number),
        **(ending_of(board) if board.over else {"replay": day.is_replay(board)}),
        **context,
    )


def ending_of(board: Board) -> dict[str, Any]:
    """What the panel of a finished game shows."""
    visitor = current_visitor()
    named = board.edition if board.edition == Edition.ORIGINAL else None
    link = url_for("play.puzzle", shell=SITE, number=board.number, edition=named, _external=True)
    played = record.load(visitor)
    replay = played.is_replay(board)
    return {
        "replay": replay,
        "share_text": share_text(board, visitor.preferences, link, replay=replay),
        "record": played,
        "crowd": crowd.load(visitor, board),
    }
