"""Everything that changes a game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, insert, update
from sqlalchemy.exc import IntegrityError

from app.games import changed_days, lookup, refusals
from app.games.board import Board, GameRef
from app.games.lookup import LoadedGame
from app.games.models import Game, Guess
from app.players import services as players
from app.players.visitor import Visitor
from app.rules import days
from app.rules.colours import Row, score
from app.rules.editions import Edition
from app.rules.guesses import Refusal, UnknownWord, check_guess
from app.rules.status import Status, status_of
from app.rules.words import Word, as_word
from app.storage.database import add_row, table_of, writing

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


def play(visitor: Visitor, ref: GameRef, text: str, turn: int | None) -> Reply:
    """Play a guess for the turn that the player's page showed. It is committed on return."""

    def attempt(connection: Connection, loaded: LoadedGame) -> Reply:
        board = loaded.board
        if ref.game_id not in (None, board.game_id):  # deleted, or on a record since unlinked
            return Reply(board, Verdict.STALE)
        if turn is not None and turn != board.turn:
            sent_again = 1 <= turn == len(board.rows) and board.rows[-1].word == as_word(text)
            return Reply(board, Verdict.ACCEPTED if sent_again else Verdict.STALE)
        if board.over:
            return Reply(board, Verdict.REFUSED, "This game is over")
        try:
            word = check_guess(text, loaded.word, board.rows, hard=board.hard)
        except Refusal as refusal:
            if isinstance(refusal, UnknownWord):
                refusals.count(connection, {refusal.word: 1}, board.number)
                connection.commit()
            return Reply(board, Verdict.REFUSED, str(refusal))
        return Reply(_log_guess(connection, visitor, loaded, word), Verdict.ACCEPTED)

    return _despite_races(visitor, ref, attempt)


def switch_off_hard_mode(visitor: Visitor, ref: GameRef) -> Board:
    """For this game alone, and for good."""
    return _change_game_in_play(
        visitor,
        ref,
        lambda board: {"hard": False, "turns_before_easing": len(board.rows)} if board.hard else {},
    )


def mark_assisted(visitor: Visitor, ref: GameRef) -> Board:
    """Record that words were shown, which begins the game if no guess has."""
    return _change_game_in_play(
        visitor, ref, lambda board: {} if board.assisted else {"assisted": True}
    )


def _despite_races(
    visitor: Visitor, ref: GameRef, change: Callable[[Connection, LoadedGame], T]
) -> T:
    """No row is locked: the constraints refuse the loser of a race, who then looks again."""
    with writing() as connection:
        for _ in range(_MOST_TRIES - 1):
            try:
                return change(connection, lookup.find(connection, visitor, ref))
            except IntegrityError:
                connection.rollback()
        return change(connection, lookup.find(connection, visitor, ref))


def _log_guess(connection: Connection, visitor: Visitor, loaded: LoadedGame, word: Word) -> Board:
    board, now = loaded.board, days.now()
    row = Row(word, score(word, loaded.word))
    rows = (*board.rows, row)
    status = status_of(rows)
    progress = {"status": status, "turns": len(rows), "last_played_at": now}
    game_id = _save(connection, visitor, loaded, now, progress)
    guess = {"game_id": game_id, "turn": len(rows), "made_at": now, **row._asdict()}
    connection.execute(_ADD_GUESS, guess)
    _commit(connection, loaded, now)
    answer = None if status == Status.PLAYING else loaded.word
    attempts = max(board.attempts, board.attempt)
    return replace(board, rows=rows, answer=answer, attempts=attempts, game_id=game_id)


def _change_game_in_play(
    visitor: Visitor, ref: GameRef, changes_to: Callable[[Board], Mapping[str, object]]
) -> Board:
    def attempt(connection: Connection, loaded: LoadedGame) -> Board:
        board = loaded.board
        if board.over or not (changes := changes_to(board)):
            return board
        now = days.now()
        _save(connection, visitor, loaded, now, changes)
        _commit(connection, loaded, now)
        return lookup.find(connection, visitor, ref).board

    return _despite_races(visitor, ref, attempt)


def _save(
    connection: Connection,
    visitor: Visitor,
    loaded: LoadedGame,
    now: datetime,
    changes: Mapping[str, object],
) -> int:
    """Write changes to the game, making it, and its player, if need be. Returns its id."""
    if loaded.board.game_id is not None:
        connection.execute(_CHANGE_GAME, {"game_id": loaded.board.game_id, **changes})
        return loaded.board.game_id
    board = loaded.board
    by_choice = board.edition == Edition.ORIGINAL and not board.stand_in
    game = {
        "player_id": loaded.player_id or players.add_player(connection, visitor, now),
        "number": board.number,
        "edition": board.edition,
        "attempt": board.attempt,
        "word": loaded.word,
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


def _commit(connection: Connection, loaded: LoadedGame, now: datetime) -> None:
    # A day's first game makes it known, and a day that is still running is always recounted.
    day = (loaded.started_at or now).date()
    if loaded.board.game_id is None or day != now.date():
        changed_days.mark(connection, [day])
    connection.commit()
