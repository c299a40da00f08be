"""Who is in a group. A member's pages all start from a Roster, and only a member can get one."""

from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update

from app.groups.errors import Missing
from app.groups.models import Group, Membership
from app.players.services import player_of
from app.players.visitor import Visitor
from app.storage.database import db


class Member(NamedTuple):
    id: int
    player_id: int
    nickname: str
    joined_at: datetime


@dataclass(frozen=True)
class Roster:
    """A group as one of its members sees it."""

    id: str
    name: str
    invitation: str
    members: list[Member]  # in the order of joining
    me: Member

    @property
    def owner(self) -> Member:
        """Whoever has been in the group longest, which at first is whoever made it."""
        return self.members[0]

    @property
    def player_ids(self) -> list[int]:
        return [member.player_id for member in self.members]


def all_of(visitor: Visitor, *conditions: ColumnElement[bool]) -> list[Roster]:
    """The visitor's groups, the oldest first."""
    own = select(Membership.group_id).where(Membership.player_id == player_of(visitor))
    lines = db.session.execute(
        select(
            Group.id.label("group_id"),
            Group.name,
            Group.invitation,
            Membership.id,
            Membership.player_id,
            Membership.nickname,
            Membership.joined_at,
            (Membership.player_id == player_of(visitor)).label("is_me"),
        )
        .join_from(Group, Membership)
        .where(Group.id.in_(own), *conditions)
        .order_by(Group.created_at, Group.id, Membership.id)
    )
    rosters = []
    for group, rows in groupby(lines, lambda line: (line.group_id, line.name, line.invitation)):
        is_me = {Member(r.id, r.player_id, r.nickname, r.joined_at): r.is_me for r in rows}
        group_id, name, invitation = group
        me = next(member for member in is_me if is_me[member])
        rosters.append(Roster(group_id, name, invitation, members=list(is_me), me=me))
    return rosters


def load(visitor: Visitor, group_id: str) -> Roster:
    for roster in all_of(visitor, Group.id == group_id):
        return roster
    raise Missing


def load_to_change(visitor: Visitor, group_id: str) -> Roster:
    """As it stands once locked. A stranger is turned away before anything is locked."""
    load(visitor, group_id)
    lock(group_id)
    return load(visitor, group_id)


def lock(group_id: str) -> None:
    """Make other changes to this group wait for the commit. Lock players first, if any."""
    # Any update takes SQLite's write lock and PostgreSQL's row lock alike.
    db.session.execute(update(Group).where(Group.id == group_id).values(name=Group.name))
