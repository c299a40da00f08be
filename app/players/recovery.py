"""Recovery codes, which bring a record to another device."""

import re
import secrets
from itertools import groupby

from sqlalchemy import delete, func, select, update

from app.errors import UserError
from app.games import changed_days
from app.games.models import Game
from app.players.models import Player, RecoveryCode, Token
from app.players.services import find_player, lock_players, player_of
from app.players.visitor import Visitor
from app.rules import days
from app.storage.database import db, upsert

# Crockford's base 32 has no look-alikes. Twenty of its characters hold 100 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_CODE_LENGTH = 20


def grouped(code: str) -> str:
    """A code as it is shown, in fours."""
    return "-".join(re.findall("....", code))


def current_code(visitor: Visitor) -> str | None:
    codes = select(RecoveryCode.code).where(RecoveryCode.player_id == player_of(visitor))
    return db.session.scalar(codes.order_by(RecoveryCode.created_at).limit(1))


def issue_code(visitor: Visitor, *, replace: bool, unlink_others: bool) -> None:
    """Give the player a code if they have none, or a new one in place of all they had."""
    player_id = find_player(visitor)
    if player_id is None or not lock_players(player_id):
        raise UserError("There is no record to carry yet. Play a guess first.")
    if replace:
        db.session.execute(delete(RecoveryCode).where(RecoveryCode.player_id == player_id))
    if unlink_others:
        others = (Token.player_id == player_id) & (Token.digest != visitor.digest)
        db.session.execute(delete(Token).where(others))
    if current_code(visitor) is None:
        code = "".join(secrets.choice(_ALPHABET) for _ in range(_CODE_LENGTH))
        db.session.add(RecoveryCode(code=code, player_id=player_id, created_at=days.now()))
    db.session.commit()


def owner_of(typed: str) -> int:
    """The player whose code this is, however it was spaced, cased or pasted."""
    code = re.sub(r"[\W_]", "", typed.rpartition("code=")[2]).upper().translate(_LOOK_ALIKES)
    if len(code) != _CODE_LENGTH:
        raise UserError(f"A code has {_CODE_LENGTH} letters and digits; that has {len(code)}.")
    found = db.session.get(RecoveryCode, code) if code.isascii() else None
    if found is None:
        raise UserError("No record has that code. It may be mistyped, or have been replaced.")
    return found.player_id


def count_games(player_id: int | None) -> int:
    return db.session.execute(select(func.count()).where(Game.player_id == player_id)).scalar_one()


def recover(visitor: Visitor, typed: str) -> None:
    """Link this device to the code's player, taking along all that was played on it."""
    while True:
        owner, local = owner_of(typed), find_player(visitor)
        if not lock_players(owner, local or owner):
            db.session.rollback()  # merged or deleted meanwhile: look again
            continue
        if local is None:
            db.session.execute(upsert(Token).values(digest=visitor.digest, player_id=owner))
        elif local != owner:
            _merge(local, into=owner)
        db.session.commit()
        if find_player(visitor) == owner:  # unless a first guess got in between
            return


def _merge(absorbed: int, *, into: int) -> None:
    played = changed_days.played_by(absorbed) | changed_days.played_by(into)
    _move_games(absorbed, into)
    # Its codes go on working: the player may have written either one down.
    for model in (Token, RecoveryCode):
        db.session.execute(update(model).where(model.player_id == absorbed).values(player_id=into))
    first_game = select(func.min(Game.started_at)).where(Game.player_id == into).scalar_subquery()
    db.session.execute(update(Player).where(Player.id == into).values(created_at=first_game))
    db.session.execute(delete(Player).where(Player.id == absorbed))
    changed_days.mark(db.session.connection(), played)


def _move_games(absorbed: int, into: int) -> None:
    """Number the attempts at each puzzle afresh, earliest first."""
    games = db.session.execute(
        select(Game.id, Game.player_id, Game.number, Game.edition, Game.attempt)
        .where(Game.player_id.in_([absorbed, into]))
        .order_by(Game.number, Game.edition, Game.started_at, Game.id)
    )
    moves = [
        {"id": game.id, "player_id": into, "attempt": attempt}
        for _, attempts in groupby(games, key=lambda game: (game.number, game.edition))
        for attempt, game in enumerate(attempts, 1)
        if (game.player_id, game.attempt) != (into, attempt)
    ]
    # By way of negative numbers, since uniqueness is checked row by row.
    db.session.execute(update(Game), [move | {"attempt": -move["attempt"]} for move in moves])
    db.session.execute(update(Game), moves)
