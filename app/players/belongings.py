"""Merging two players, and deleting one, with every row that refers to them.

The schema says which tables those are, so none can be forgotten: a merge hands their rows over,
and a deletion cascades. A feature whose rows need more than that registers a `Keeper`.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from flask import Flask, current_app
from sqlalchemy import Column, delete, update

from app.players.models import Player
from app.players.services import find_player, lock_players
from app.players.visitor import Visitor
from app.storage.database import Model, db, table_of

# SQLite's waiting writers look again every tenth of a second at the slowest.
_PAUSE_SECONDS = 0.12


class Keeper(NamedTuple):
    """What a feature does first, while the players are locked.

    Each returns True when it is done. Long work does a part and returns False: that part is
    committed, others get their turn at the database, and it is called again.
    """

    before_merging: Callable[[int, int], bool]  # given the absorbed player, then the one who stays
    before_deleting: Callable[[int], bool]


def register(app: Flask, keeper: Keeper) -> None:
    app.extensions.setdefault("keepers", []).append(keeper)


def references() -> list[Column[Any]]:
    """Every column that refers to a player."""
    keys = (key for table in Model.metadata.sorted_tables for key in table.foreign_keys)
    return [key.parent for key in keys if key.references(table_of(Player))]


def merge(absorbed: int, *, into: int) -> None:
    """Make two players one. It stops short if either has been merged or deleted meanwhile."""
    while lock_players(absorbed, into):
        if all(keeper.before_merging(absorbed, into) for keeper in _keepers()):
            for column in references():
                handing_over = update(column.table).where(column == absorbed)
                db.session.execute(handing_over.values({column: into}))
            db.session.execute(delete(Player).where(Player.id == absorbed))
            break
        _give_way()
    db.session.commit()


def delete_player(visitor: Visitor) -> bool:
    """Remove the visitor's player and all that is theirs. False if there was none."""
    deleted = False
    while (player_id := find_player(visitor)) is not None:
        if lock_players(player_id) and all(each.before_deleting(player_id) for each in _keepers()):
            db.session.execute(delete(Player).where(Player.id == player_id))
            db.session.commit()
            deleted = True
        else:
            _give_way()
    return deleted


def _keepers() -> list[Keeper]:
    keepers: list[Keeper] = current_app.extensions["keepers"]
    return keepers


def _give_way() -> None:
    db.session.commit()
    time.sleep(_PAUSE_SECONDS)
