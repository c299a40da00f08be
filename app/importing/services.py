"""Storing what a player brings, and undoing it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from app.games.models import BroughtResult, Import, ImportKind
from app.importing.previews import sort_out
from app.players.services import claim_player, player_of
from app.players.visitor import Visitor
from app.record import record
from app.results.findings import Result
from app.rules import days
from app.rules.colours import MAX_TURNS
from app.rules.outcomes import LOSS
from app.rules.status import Status
from app.storage.database import db, table_of


class PastImport(NamedTuple):
    id: int
    kind: ImportKind
    brought_at: datetime
    results: int
    marks: int
    first: int
    last: int


def store(visitor: Visitor, kind: ImportKind, results: Sequence[Result]) -> list[Result]:
    """Add those that are still new, as one import, and return them."""
    player_id = claim_player(visitor)  # locked, so a form sent twice adds them once
    new, _ = sort_out(results, record.load(visitor))
    if not new:
        db.session.rollback()
        return []
    marks = sum(result.score is None for result in new)
    brought = Import(
        player_id=player_id, kind=kind, brought_at=days.now(), results=len(new) - marks, marks=marks
    )
    db.session.add(brought)
    db.session.flush()
    db.session.execute(insert(table_of(BroughtResult)), [_row(brought.id, each) for each in new])
    db.session.commit()
    return new


def past_imports(visitor: Visitor) -> list[PastImport]:
    """The latest first."""
    columns = (Import.id, Import.kind, Import.brought_at, Import.results, Import.marks)
    imports = db.session.execute(
        select(*columns, func.min(BroughtResult.number), func.max(BroughtResult.number))
        .join_from(Import, BroughtResult)
        .where(Import.player_id == player_of(visitor))
        .group_by(Import.id)
        .order_by(Import.id.desc())
    )
    return list(map(PastImport._make, imports))


def undo(visitor: Visitor, import_id: int) -> bool:
    """False if the player has no such import."""
    theirs = (Import.id == import_id, Import.player_id == player_of(visitor))
    undone = db.session.scalar(delete(Import).where(*theirs).returning(Import.id))
    db.session.commit()
    return undone is not None


def unmark(visitor: Visitor, number: int) -> None:
    """Take one day out of whichever imports marked it."""
    theirs = select(Import.id).where(Import.player_id == player_of(visitor))
    marks = delete(BroughtResult).where(
        BroughtResult.import_id.in_(theirs),
        BroughtResult.number == number,
        BroughtResult.status.is_(None),
    )
    changed = Import.id.in_(db.session.scalars(marks.returning(BroughtResult.import_id)).all())
    db.session.execute(update(Import).where(changed).values(marks=Import.marks - 1))
    db.session.execute(delete(Import).where(changed, Import.marks + Import.results == 0))
    db.session.commit()


def _row(import_id: int, result: Result) -> dict[str, object]:
    status = Status.LOST if result.score == LOSS else Status.WON
    return {
        "import_id": import_id,
        "number": result.number,
        "status": None if result.score is None else status,
        "turns": min(result.score or 0, MAX_TURNS),
        "daily": result.daily,
        "hard": result.hard,
        "assisted": result.assisted,
        "grid": result.grid,
    }
