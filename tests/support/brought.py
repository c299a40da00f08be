"""Giving a player results from elsewhere, without going through the pages that read them."""

from sqlalchemy import func, insert, select

from app.games.models import BroughtResult, Import, ImportKind
from app.players.models import Player
from app.rules import days
from app.rules.colours import MAX_TURNS
from app.rules.status import Status
from app.storage.database import db

_STATUS = {None: None, 7: Status.LOST}


def bring(app, results):
    """To the newest player, by puzzle number. A result of 7 is a loss, and None only a mark."""
    with app.app_context():
        marks = list(results.values()).count(None)
        batch = Import(
            player_id=db.session.scalar(select(func.max(Player.id))),
            kind=ImportKind.TEXT,
            brought_at=days.now(),
            results=len(results) - marks,
            marks=marks,
        )
        db.session.add(batch)
        db.session.flush()
        same = {"import_id": batch.id, "daily": True, "hard": False, "assisted": False, "grid": ""}
        rows = [
            same
            | {"number": number, "turns": min(result or 0, MAX_TURNS)}
            | {"status": _STATUS.get(result, Status.WON)}
            for number, result in results.items()
        ]
        db.session.execute(insert(BroughtResult), rows)
        db.session.commit()
