"""The devices that share a player's record."""

from sqlalchemy import func, select

from app.players.models import Token
from app.players.services import player_of
from app.players.visitor import Visitor
from app.storage.database import db


def count_others(visitor: Visitor) -> int:
    """A device is a cookie, so each browser and each home-screen app is one."""
    others = select(func.count()).where(
        Token.player_id == player_of(visitor), Token.digest != visitor.digest
    )
    return db.session.execute(others).scalar_one()
