"""Working out which game a request means for a player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa

from app.answers import services as answers
from app.answers.shipped import original_word
from app.errors import UserError
from app.games import stand_ins
from app.games.board import Board, GameRef
from app.games.models import Game, Guess
from app.players.models import Token
from app.players.visitor import Visitor
from app.rules.colours import Row
from app.rules.editions import Edition, has_two_editions
from app.rules.status import Status, status_of
from app.rules.words import Word
from app.storage.database import db, table_of

MOST_ATTEMPTS = 200  # by one player at one puzzle

_Line: TypeAlias = sa.Row[*tuple[Any, ...]]


class NoSuchAttempt(UserError):
    """An attempt that the player has not made and can't begin."""


@dataclass(frozen=True)
class LoadedGame:
    """A board, with what only the server may know."""

    board: Board
    word: Word = field(repr=False)
    player_id: int | None
    started_at: datetime | None = None


class _Stored(NamedTuple):
    game: _Line
    rows: tuple[Row, ...]


class _Puzzle(NamedTuple):
    edition: Edition
    word: Word
    stand_in: bool


def _games_that_matter() -> sa.Select[*tuple[Any, ...]]:
    """Of each edition: the first attempt, the latest, the first in play, and the one asked for.

    Each is one step through an index, so a guess costs the same after any number of replays.
    Every guess runs this, so it is built once and from tables, which spares it the ORM.
    """
    tokens, games, guesses = map(table_of, (Token, Game, Guess))
    other, number = games.alias(), sa.bindparam("number", type_=sa.Integer)

    def attempt(choice: sa.ColumnElement[int], *where: Any) -> sa.ScalarSelect[int]:
        of_this_date = (other.c.player_id == tokens.c.player_id, other.c.number == number)
        return sa.select(choice).where(*of_this_date, *where).correlate(tokens).scalar_subquery()

    # Written into the SQL, since parameters would be processed on every guess.
    editions = [sa.literal_column(f"'{edition}'", sa.String) for edition in Edition]
    in_play = other.c.status == sa.literal_column(f"'{Status.PLAYING}'")
    attempts = [
        sa.literal_column("1", sa.Integer),
        sa.bindparam("attempt", type_=sa.Integer),
        attempt(other.c.attempt, other.c.id == sa.bindparam("game_id")),
        *(attempt(sa.func.max(other.c.attempt), other.c.edition == each) for each in editions),
        *(
            attempt(sa.func.min(other.c.attempt), other.c.edition == each, in_play)
            for each in editions
        ),
    ]
    wanted = sa.and_(
        games.c.player_id == tokens.c.player_id,
        games.c.number == number,
        games.c.edition.in_(editions),
        games.c.attempt.in_(attempts),
    )
    return (
        sa.select(
            tokens.c.player_id,
            *games.c["id", "edition", "attempt", "word", "stand_in", "hard", "assisted"],
            *games.c["started_at", "turns_before_easing"],
            guesses.c.word.label("guess"),
            guesses.c.colours,
        )
        .outerjoin_from(tokens, games, wanted)
        .outerjoin(guesses, guesses.c.game_id == games.c.id)
        .where(tokens.c.digest == sa.bindparam("digest"))
        .order_by(games.c.attempt, games.c.id, guesses.c.turn)
    )


_GAMES_THAT_MATTER = _games_that_matter()


def find(connection: sa.Connection, visitor: Visitor, ref: GameRef) -> LoadedGame:
    """The game that is meant, begun or not. Stores nothing."""
    lines = connection.execute(
        _GAMES_THAT_MATTER,
        {
            "digest": visitor.digest,
            "number": ref.number,
            "attempt": ref.attempt,
            "game_id": ref.game_id,
        },
    ).all()
    player_id = lines[0].player_id if lines else None
    stored = _stored_games(lines)
    for game, _ in stored:
        if game.id == ref.game_id:
            ref = ref._replace(edition=game.edition, attempt=game.attempt)

    has_stand_in = any(each.game.stand_in for each in stored)
    puzzle = _choose_puzzle(connection, visitor, ref, stored, has_stand_in)
    attempts = {each.game.attempt: each for each in stored if each.game.edition == puzzle.edition}
    attempt = _choose_attempt(ref, attempts)
    place: dict[str, Any] = {
        "number": ref.number,
        "edition": puzzle.edition,
        "attempt": attempt,
        "attempts": max(attempts, default=0),
        "usual": (puzzle.edition == Edition.ORIGINAL) == (has_stand_in or puzzle.stand_in),
    }
    if attempt not in attempts:
        board = Board(
            **place,
            stand_in=puzzle.stand_in,
            stand_in_pass=stand_ins.pass_for(visitor, ref.number) if puzzle.stand_in else "",
            hard=visitor.preferences.hard_mode,
        )
        return LoadedGame(board, puzzle.word, player_id)
    game, rows = attempts[attempt]
    board = Board(
        **place,
        stand_in=game.stand_in,
        hard=game.hard,
        assisted=game.assisted,
        rows=rows,
        answer=None if status_of(rows) == Status.PLAYING else game.word,
        game_id=game.id,
        turns_before_easing=game.turns_before_easing,
    )
    return LoadedGame(board, game.word, player_id, game.started_at)


def board_at(visitor: Visitor, ref: GameRef) -> Board:
    return find(db.session.connection(), visitor, ref).board


def _stored_games(lines: Sequence[_Line]) -> list[_Stored]:
    by_game = (list(group) for id_, group in groupby(lines, lambda line: line.id) if id_)
    return [
        _Stored(group[0], tuple(Row(line.guess, line.colours) for line in group if line.guess))
        for group in by_game
    ]


def _choose_puzzle(
    connection: sa.Connection,
    visitor: Visitor,
    ref: GameRef,
    stored: Sequence[_Stored],
    has_stand_in: bool,
) -> _Puzzle:
    """An edition that the player has begun keeps its word. A missing official one falls back."""
    first = {game.edition: game for game, _ in reversed(stored)}
    edition = ref.edition or (Edition.ORIGINAL if has_stand_in else Edition.OFFICIAL)
    if not has_two_editions(ref.number):
        edition = Edition.OFFICIAL
    if edition not in first:
        official = answers.official_word(connection, ref.number)
        if official and edition == Edition.OFFICIAL:
            return _Puzzle(edition, official, stand_in=False)
        edition = Edition.ORIGINAL
        if edition not in first:
            stand_in = not official or stand_ins.is_valid(ref.stand_in_pass, visitor, ref.number)
            return _Puzzle(edition, original_word(ref.number), stand_in)
    return _Puzzle(edition, first[edition].word, first[edition].stand_in)


def _choose_attempt(ref: GameRef, attempts: dict[int, _Stored]) -> int:
    """The attempt asked for; or else the first one still in play; or else the latest."""
    if ref.attempt in attempts:
        return ref.attempt
    in_play = [n for n, each in attempts.items() if status_of(each.rows) == Status.PLAYING]
    latest = max(attempts, default=0)
    if ref.attempt is None:
        return min(in_play, default=max(latest, 1))
    if in_play or ref.attempt != latest + 1:
        raise NoSuchAttempt("You have no such attempt at this puzzle. Finish one to begin another.")
    if latest >= MOST_ATTEMPTS:
        raise NoSuchAttempt(f"A puzzle can be played {MOST_ATTEMPTS} times, and you have done so.")
    return ref.attempt
