"""The board, on the site and in the embed."""

from flask import (
    Blueprint,
    abort,
    current_app,
    get_template_attribute,
    redirect,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from app.answers import sync
from app.games import lookup, services
from app.games.board import GameRef
from app.games.lookup import NoSuchAttempt
from app.games.services import Verdict
from app.play import pages
from app.play.neighbours import Neighbours
from app.play.tiles import scored
from app.players.visitor import current_visitor, returning_visitor
from app.record import record
from app.rules import days
from app.rules.colours import MAX_TURNS, STATES
from app.rules.counting import Source
from app.rules.editions import Edition
from app.rules.hard_mode import ORDINALS
from app.rules.status import Status
from app.rules.words import as_word
from app.web import throttle
from app.web.routing import EMBED, PUZZLE, SHELL, SITE, is_htmx, small_number

blueprint = Blueprint("play", __name__)
_FOR_TEMPLATES = {
    "MAX_TURNS": MAX_TURNS,
    "ORDINALS": ORDINALS,
    "STATES": STATES,
    "scored": scored,
}
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(_FOR_TEMPLATES))

_CAUGHT_UP = "This game moved on elsewhere. Here it is now; your word was not played."


@blueprint.get("/", defaults={"shell": SITE})
@blueprint.get("/embed", defaults={"shell": EMBED})
def today() -> str:
    """The game that counts, and a pointer to yesterday's game if midnight cut it short."""
    visitor = current_visitor()
    ref = pages.requested_game(visitor.today)
    lately = record.load(visitor, range(visitor.today - 1, visitor.today + 1)).days
    if not (ref.edition or ref.attempt) and (counting := lately.get(visitor.today)):
        ref = ref._replace(game_id=counting.id if counting.source == Source.HERE else None)
    yesterday, unfinished = lately.get(visitor.today - 1), None
    if yesterday and yesterday.status == Status.PLAYING:
        unfinished = lookup.board_at(visitor, GameRef(yesterday.number, game_id=yesterday.id))
    return _show(ref._replace(attempt=ref.attempt or 1), unfinished=unfinished)


@blueprint.get(PUZZLE)
def puzzle(number: int) -> str:
    return _show(pages.requested_game(number))


@blueprint.get(f"{SHELL}/<digits:number>")
def puzzle_by_number(number: int) -> ResponseReturnValue:
    if reason := days.why_closed(number, days.now()):
        abort(404, reason)
    ref = pages.requested_game(number)
    return redirect(url_for(".puzzle", number=number, edition=ref.edition, attempt=ref.attempt))


@blueprint.post(f"{PUZZLE}/guess")
def guess(number: int) -> ResponseReturnValue:
    throttle.spend(throttle.GUESSES)
    text, turn = request.form.get("guess", ""), small_number(request.form.get("turn"))
    visitor, ref = returning_visitor(), pages.requested_game(number)
    board, verdict, reason = services.play(visitor, ref, text, turn)
    if is_htmx():
        message = _CAUGHT_UP if verdict == Verdict.STALE else reason
        draw = get_template_attribute("play/board.html", "reply")
        fragment: str = draw(board, verdict, message, Neighbours(board, visitor.today))
        return fragment, 422 if verdict == Verdict.REFUSED else 200
    if verdict == Verdict.REFUSED:
        return pages.render_page(board, draft=text[:20], message=reason), 422
    if verdict == Verdict.STALE:
        return pages.redirect_to(board, stale="yes", draft=as_word(text))
    return pages.redirect_to(board)


@blueprint.post(f"{PUZZLE}/easier")
def switch_off_hard_mode(number: int) -> ResponseReturnValue:
    throttle.spend(throttle.GUESSES)
    board = services.switch_off_hard_mode(returning_visitor(), pages.requested_game(number))
    return pages.redirect_to(board)


@blueprint.get(f"{PUZZLE}/again")
def play_again(number: int) -> ResponseReturnValue:
    """A fresh attempt, unless one is still in play."""
    board = pages.requested_board(number)
    if board.over:
        return pages.redirect_to(board, attempt=board.attempts + 1)
    return pages.redirect_to(board)


@blueprint.get(f"{PUZZLE}/ending")
def ending(number: int) -> ResponseReturnValue:
    board = pages.requested_board(number)
    if not board.over:
        abort(403, "Finish the game first.")
    if not is_htmx():
        return pages.redirect_to(board)
    return pages.render_ending(board)


@blueprint.app_errorhandler(NoSuchAttempt)
def no_such_attempt(error: NoSuchAttempt) -> ResponseReturnValue:
    return current_app.handle_http_exception(NotFound(str(error)))


def _show(ref: GameRef, **context: object) -> str:
    board = lookup.board_at(current_visitor(), ref)
    wants_official = ref.edition != Edition.ORIGINAL
    if board.stand_in and not board.begun and wants_official and sync.wait_for_word(board.number):
        board = lookup.board_at(current_visitor(), ref)
    return pages.render_page(
        board,
        draft=as_word(request.args.get("draft", "")),
        message=_CAUGHT_UP if "stale" in request.args else None,
        **context,
    )
