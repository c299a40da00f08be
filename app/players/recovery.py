"""Recovery codes, which bring a record to another device."""

import re
import secrets

from sqlalchemy import delete, select

from app.errors import UserError
from app.players import belongings
from app.players.models import RecoveryCode, Token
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


def recover(visitor: Visitor, typed: str) -> None:
    """Link this device to the code's player, taking along all that was played on it.

    Its own codes go on working: the player may have written either one down.
    """
    # Either player can be merged or deleted meanwhile, or a first guess can get in between.
    while (owner := owner_of(typed)) != (local := find_player(visitor)):
        if local is not None:
            belongings.merge(local, into=owner)
        elif lock_players(owner):
            db.session.execute(upsert(Token).values(digest=visitor.digest, player_id=owner))
        db.session.commit()
