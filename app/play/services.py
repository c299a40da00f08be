"""Everything that changes a game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, insert, update
from sqlalchemy.exc import IntegrityError

from app.admin import changed_days, refusals
from app.database import add_row, table_of, writing
from app.play import games
from app.play.board import Address, Board
from app.play.games import Sitting
from app.play.models import Game, Guess
from app.players import services as players
from app.players.visitor import Visitor
from app.rules import days
from app.rules.colours import Row, score
from app.rules.editions import Edition
from app.rules.guesses import Refusal, UnknownWord, check_guess
from app.rules.status import Status, status_of
from app.rules.words import Word, as_word

T = TypeVar("T")

_MOST_TRIES = 8  # each lost race means that another request made progress, and a game has six turns
_ADD_GAME = insert(table_of(Game))
_ADD_GUESS = insert(table_of(Guess))
_CHANGE_GAME = update(table_of(Game)).where(table_of(Game).c.id == bindparam("game_id"))


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REFUSED = "refused"
    STALE = "stale"  # the game has moved on since the page was drawn


class Reply(NamedTuple):
    board: Board
    verdict: Verdict
    reason: str = ""


def play(visitor: Visitor, address: Address, text: str, turn: int | None) -> Reply:
    """Play a guess for the turn that the player's page showed. It is committed on return."""

    def attempt(connection: Connection, sitting: Sitting) -> Reply:
        board = sitting.board
        if turn is not None and turn != board.turn:
            sent_again = 1 <= turn == len(board.rows) and board.rows[-1].word == as_word(text)
            return Reply(board, Verdict.ACCEPTED if sent_again else Verdict.STALE)
        if board.over:
            return Reply(board, Verdict.REFUSED, "This game is over")
        try:
            word = check_guess(text, sitting.word, board.rows, hard=board.hard)
        except Refusal as refusal:
            if isinstance(refusal, UnknownWord):
                refusals.count(connection, {refusal.word: 1}, board.number)
                connection.commit()
            return Reply(board, Verdict.REFUSED, str(refusal))
        return Reply(_log_guess(connection, visitor, sitting, word), Verdict.ACCEPTED)

    return _despite_races(visitor, address, attempt)


def switch_off_hard_mode(visitor: Visitor, address: Address) -> Board:
    """For this game alone, and for good."""
    return _change_game_in_play(visitor, address, hard=False)


def mark_assisted(visitor: Visitor, address: Address) -> Board:
    """Record that words were shown, which begins the game if no guess has."""
    return _change_game_in_play(visitor, address, assisted=True)


def _despite_races(
    visitor: Visitor, address: Address, change: Callable[[Connection, Sitting], T]
) -> T:
    """No row is locked: the constraints refuse the loser of a race, who then looks again."""
    with writing() as connection:
        for _ in range(_MOST_TRIES - 1):
            try:
                return change(connection, games.find(connection, visitor, address))
            except IntegrityError:
                connection.rollback()
        return change(connection, games.find(connection, visitor, address))


def _log_guess(connection: Connection, visitor: Visitor, sitting: Sitting, word: Word) -> Board:
    board, now = sitting.board, days.now()
    row = Row(word, score(word, sitting.word))
    rows = (*board.rows, row)
    status = status_of(rows)
    progress = {"status": status, "turns": len(rows), "last_played_at": now}
    game_id = _save(connection, visitor, sitting, now, progress)
    guess = {"game_id": game_id, "turn": len(rows), "made_at": now, **row._asdict()}
    connection.execute(_ADD_GUESS, guess)
    _commit(connection, sitting, now)
    answer = None if status == Status.PLAYING else sitting.word
    return replace(board, rows=rows, answer=answer, attempts=max(board.attempts, board.attempt))


def _change_game_in_play(visitor: Visitor, address: Address, **flags: bool) -> Board:
    def attempt(connection: Connection, sitting: Sitting) -> Board:
        board = sitting.board
        if board.over or all(getattr(board, name) == value for name, value in flags.items()):
            return board
        now = days.now()
        _save(connection, visitor, sitting, now, flags)
        _commit(connection, sitting, now)
        return games.find(connection, visitor, address).board

    return _despite_races(visitor, address, attempt)


def _save(
    connection: Connection,
    visitor: Visitor,
    sitting: Sitting,
    now: datetime,
    changes: Mapping[str, object],
) -> int:
    """Write changes to the game, making it, and its player, if need be. Returns its id."""
    if sitting.game_id is not None:
        connection.execute(_CHANGE_GAME, {"game_id": sitting.game_id, **changes})
        return sitting.game_id
    board = sitting.board
    by_choice = board.edition == Edition.ORIGINAL and not board.stand_in
    game = {
        "player_id": sitting.player_id or players.add_player(connection, visitor, now),
        "number": board.number,
        "edition": board.edition,
        "attempt": board.attempt,
        "word": sitting.word,
        "stand_in": board.stand_in,
        "local_date": visitor.local_date,
        "daily": board.number == visitor.today and not by_choice,
        "hard": board.hard,
        "assisted": False,
        "status": Status.PLAYING,
        "turns": 0,
        "started_at": now,
        "last_played_at": now,
    }
    return add_row(connection, _ADD_GAME, {**game, **changes})


def _commit(connection: Connection, sitting: Sitting, now: datetime) -> None:
    # A day's first game makes it known, and a day that is still running is always recounted.
    day = (sitting.started_at or now).date()
    if sitting.game_id is None or day != now.date():
        changed_days.mark(connection, [day])
    connection.commit()
