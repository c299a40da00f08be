"""Working out which game an address means for a player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Any, TypeAlias

import sqlalchemy as sa

from app.answers import services as answers
from app.answers.shipped import original_word
from app.errors import UserError
from app.games.board import Board, GameRef
from app.games.models import Game, Guess
from app.players.models import Token
from app.players.visitor import Visitor
from app.rules.colours import Row
from app.rules.editions import Edition, has_two_editions
from app.rules.status import Status, status_of
from app.rules.words import Word
from app.storage.database import db, table_of

_tokens, _games, _guesses = map(table_of, (Token, Game, Guess))

# Every guess runs this, so it is built once and from tables, which spares it the ORM.
_PLAY_OF_A_DATE = (
    sa.select(
        _tokens.c.player_id,
        *_games.c["id", "edition", "attempt", "word", "stand_in", "hard", "assisted", "started_at"],
        _guesses.c.word.label("guess"),
        _guesses.c.colours,
    )
    .outerjoin_from(
        _tokens,
        _games,
        (_games.c.player_id == _tokens.c.player_id) & (_games.c.number == sa.bindparam("number")),
    )
    .outerjoin(_guesses, _guesses.c.game_id == _games.c.id)
    .where(_tokens.c.digest == sa.bindparam("digest"))
    .order_by(_games.c.attempt, _games.c.id, _guesses.c.turn)
)


_Line: TypeAlias = sa.Row[*tuple[Any, ...]]


class NoSuchAttempt(UserError):
    """An attempt that the player has not made and can't begin."""


@dataclass(frozen=True)
class LoadedGame:
    """A player at a board, with what only the server may know."""

    board: Board
    word: Word = field(repr=False)
    player_id: int | None
    game_id: int | None = None
    started_at: datetime | None = None


@dataclass(frozen=True)
class _Stored:
    game: _Line
    rows: tuple[Row, ...]


def find(connection: sa.Connection, visitor: Visitor, ref: GameRef) -> LoadedGame:
    """The game at an address, begun or not. Stores nothing."""
    parameters = {"digest": visitor.digest, "number": ref.number}
    lines = connection.execute(_PLAY_OF_A_DATE, parameters).all()
    player_id = lines[0].player_id if lines else None
    stored = _stored_games(lines)

    has_stand_in = any(each.game.stand_in for each in stored)
    edition = _choose_edition(ref, has_stand_in)
    if not any(each.game.edition == edition for each in stored):
        # This can fall back to the original edition, which the player may have begun.
        edition, word, stand_in = _new_puzzle(connection, ref, edition)
    attempts = [each for each in stored if each.game.edition == edition]
    if attempts:
        word, stand_in = attempts[0].game.word, attempts[0].game.stand_in

    attempt = _choose_attempt(ref, attempts)
    usual = stand_in if edition == Edition.ORIGINAL else not has_stand_in
    place = (ref.number, edition, attempt, len(attempts), stand_in, usual)
    if attempt > len(attempts):
        return LoadedGame(Board(*place, hard=visitor.preferences.hard_mode), word, player_id)
    game, rows = attempts[attempt - 1].game, attempts[attempt - 1].rows
    answer = None if status_of(rows) == Status.PLAYING else game.word
    board = Board(*place, hard=game.hard, assisted=game.assisted, rows=rows, answer=answer)
    return LoadedGame(board, game.word, player_id, game.id, game.started_at)


def board_at(visitor: Visitor, ref: GameRef) -> Board:
    return find(db.session.connection(), visitor, ref).board


def _stored_games(lines: Sequence[_Line]) -> list[_Stored]:
    by_game = (list(group) for id_, group in groupby(lines, lambda line: line.id) if id_)
    return [
        _Stored(group[0], tuple(Row(line.guess, line.colours) for line in group if line.guess))
        for group in by_game
    ]


def _choose_edition(ref: GameRef, has_stand_in: bool) -> Edition:
    if not has_two_editions(ref.number):
        return Edition.OFFICIAL
    return ref.edition or (Edition.ORIGINAL if has_stand_in else Edition.OFFICIAL)


def _new_puzzle(
    connection: sa.Connection, ref: GameRef, edition: Edition
) -> tuple[Edition, Word, bool]:
    """The edition and word that a first attempt would get, and whether it is a stand-in."""
    official = answers.official_word(connection, ref.number)
    if edition == Edition.OFFICIAL and official:
        return edition, official, False
    return Edition.ORIGINAL, original_word(ref.number), ref.stand_in or not official


def _choose_attempt(ref: GameRef, attempts: Sequence[_Stored]) -> int:
    """The attempt asked for; or else the first one still in play; or else the latest."""
    in_play = [each.game.attempt for each in attempts if status_of(each.rows) == Status.PLAYING]
    if ref.attempt is None:
        return in_play[0] if in_play else max(len(attempts), 1)
    if not 1 <= ref.attempt <= len(attempts) + (not in_play):
        raise NoSuchAttempt("You have no such attempt at this puzzle. Finish one to begin another.")
    return ref.attempt
