"""What the operator can do about groups: list them, and delete one."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, select

from app.errors import UserError
from app.groups.models import Group, Membership, Round
from app.storage.database import db


class Summary(NamedTuple):
    id: str
    name: str
    members: int
    rounds: int
    created_at: datetime


def summaries(*, skip: int = 0, most: int | None = None) -> list[Summary]:
    """The newest first."""
    members = select(func.count()).where(Membership.group_id == Group.id).scalar_subquery()
    rounds = select(func.count()).where(Round.group_id == Group.id).scalar_subquery()
    listed = select(Group.id, Group.name, members, rounds, Group.created_at)
    newest_first = listed.order_by(Group.created_at.desc(), Group.id).offset(skip).limit(most)
    return list(map(Summary._make, db.session.execute(newest_first)))


def delete_group(group_id: str) -> str:
    """Its members keep their games. Returns its name."""
    deletion = delete(Group).where(Group.id == group_id).returning(Group.name)
    name = db.session.scalar(deletion) if group_id.isascii() and group_id.isalnum() else None
    db.session.commit()
    if name is None:
        raise UserError("No group has that id. The list of groups shows each one's.")
    return name
