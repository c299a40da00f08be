"""Making, finding and locking players."""

from datetime import datetime

from sqlalchemy import Connection, ScalarSelect, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.players.models import Player, Token
from app.players.visitor import Visitor
from app.rules import days
from app.storage.database import add_row, db, table_of
from app.web import throttle

_ADD_PLAYER = insert(table_of(Player))
_ADD_TOKEN = insert(table_of(Token))


def player_of(visitor: Visitor) -> ScalarSelect[int]:
    """The visitor's player, for use inside another query."""
    return select(Token.player_id).where(Token.digest == visitor.digest).scalar_subquery()


def find_player(visitor: Visitor) -> int | None:
    """None until the visitor has stored something."""
    return db.session.scalar(select(player_of(visitor)))


def add_player(connection: Connection, visitor: Visitor, now: datetime) -> int:
    """Part of the caller's transaction. Of two at once for one token, the database refuses one."""
    throttle.spend(throttle.NEW_PLAYERS)
    player_id = add_row(connection, _ADD_PLAYER, {"created_at": now})
    connection.execute(_ADD_TOKEN, {"digest": visitor.digest, "player_id": player_id})
    return player_id


def lock_players(*player_ids: int) -> bool:
    """Keep others from adding to these players until the commit. False if one no longer exists."""
    # Setting the key to itself takes SQLite's write lock and PostgreSQL's row lock alike.
    ids = sorted(set(player_ids))
    db.session.execute(update(Player).where(Player.id.in_(ids)).values(id=Player.id))
    locked = select(Player.id).where(Player.id.in_(ids)).order_by(Player.id).with_for_update()
    return list(db.session.scalars(locked)) == ids


def claim_player(visitor: Visitor) -> int:
    """The visitor's player, made if need be, and locked until the session commits."""
    while True:
        if (player_id := find_player(visitor)) is None:
            try:
                return add_player(db.session.connection(), visitor, days.now())
            except IntegrityError:  # another request of theirs has just made it
                db.session.rollback()
        elif lock_players(player_id):
            return player_id
