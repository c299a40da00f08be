"""Making, joining, running and leaving a group.

Each change locks the group first, so limits and nicknames are checked against what is really there.
"""

import secrets
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, update

from app.errors import UserError
from app.groups import limits, names, rosters
from app.groups.errors import Missing, NotAllowed
from app.groups.models import Group, Membership
from app.groups.rosters import Member, Roster
from app.players.services import claim_player, player_of
from app.players.visitor import Visitor
from app.rules import days
from app.storage.database import db


class Invitation(NamedTuple):
    """All that somebody with the link learns before joining."""

    group_id: str
    group_name: str
    members: int
    is_member: bool


def new_code() -> str:
    """128 random bits, in characters that no chat app takes for formatting."""
    return secrets.token_hex(16)


def create(visitor: Visitor, name: str, nickname: str) -> str:
    """Returns the new group's id."""
    name, nickname = names.group_name(name), names.nickname(nickname)
    player_id = claim_player(visitor)
    group_id = add_group(name)
    add_member(group_id, player_id, nickname)
    db.session.commit()
    return group_id


def invitation(visitor: Visitor, code: str) -> Invitation:
    own = func.count().filter(Membership.player_id == player_of(visitor))
    found = db.session.execute(
        select(Group.id, Group.name, func.count().label("members"), own.label("own"))
        .join(Membership)
        .where(Group.invitation == code)
        .group_by(Group.id)
    ).first()
    if found is None:
        raise Missing("This invitation is incomplete, or has been replaced. Ask for a new one.")
    return Invitation(found.id, found.name, found.members, is_member=found.own > 0)


def join(visitor: Visitor, code: str, nickname: str) -> str:
    """Returns the group's id. Joining again changes nothing."""
    group_id = invitation(visitor, code).group_id
    player_id = claim_player(visitor)
    rosters.lock(group_id)
    if not invitation(visitor, code).is_member:
        add_member(group_id, player_id, names.nickname(nickname))
    db.session.commit()
    return group_id


def change_nickname(visitor: Visitor, group_id: str, nickname: str) -> None:
    me = rosters.load_to_change(visitor, group_id).me
    columns = _free_nickname(group_id, me.player_id, names.nickname(nickname))
    db.session.execute(update(Membership).where(Membership.id == me.id).values(columns))
    db.session.commit()


def leave(visitor: Visitor, group_id: str) -> Roster:
    roster = rosters.load_to_change(visitor, group_id)
    drop_member(group_id, roster.me.player_id)
    db.session.commit()
    return roster


def rename(visitor: Visitor, group_id: str, name: str) -> None:
    _as_owner(visitor, group_id)
    _change(group_id, name=names.group_name(name))


def replace_invitation(visitor: Visitor, group_id: str) -> None:
    _as_owner(visitor, group_id)
    _change(group_id, invitation=new_code())


def remove(visitor: Visitor, group_id: str, member_id: int, *, new_invitation: bool) -> Member:
    roster = _as_owner(visitor, group_id)
    member = next((each for each in roster.members[1:] if each.id == member_id), None)
    if member is None:
        raise UserError("Choose another member to remove. That one may have left already.")
    drop_member(group_id, member.player_id)
    _change(group_id, invitation=new_code() if new_invitation else roster.invitation)
    return member


def disband(visitor: Visitor, group_id: str) -> None:
    _as_owner(visitor, group_id)
    db.session.execute(delete(Group).where(Group.id == group_id))
    db.session.commit()


def add_group(name: str) -> str:
    """Part of the caller's transaction, which must give the group a member."""
    group_id = secrets.token_hex(6)
    group = {"id": group_id, "name": name, "invitation": new_code(), "created_at": days.now()}
    db.session.execute(insert(Group).values(group))
    return group_id


def add_member(group_id: str, player_id: int, nickname: str) -> None:
    """Part of the caller's transaction, which has locked the player and the group."""
    if _count(Membership.player_id == player_id) >= limits.GROUPS:
        raise UserError(f"You can be in {limits.GROUPS} groups. Leave one to make room for this.")
    if _count(Membership.group_id == group_id) >= limits.MEMBERS:
        raise UserError(f"This group is full: a group can have {limits.MEMBERS} members.")
    place = {"group_id": group_id, "player_id": player_id, "joined_at": days.now()}
    named = _free_nickname(group_id, player_id, nickname)
    db.session.execute(insert(Membership).values(place | named))


def drop_member(group_id: str, player_id: int) -> None:
    """Part of the caller's transaction, which has locked the group. An empty group goes too."""
    of_group = Membership.group_id == group_id
    db.session.execute(delete(Membership).where(of_group, Membership.player_id == player_id))
    db.session.execute(delete(Group).where(Group.id == group_id, ~exists().where(of_group)))


def _as_owner(visitor: Visitor, group_id: str) -> Roster:
    roster = rosters.load_to_change(visitor, group_id)
    if roster.me != roster.owner:
        raise NotAllowed("Only the group’s owner can do that.")
    return roster


def _change(group_id: str, **columns: str) -> None:
    db.session.execute(update(Group).where(Group.id == group_id).values(columns))
    db.session.commit()


def _free_nickname(group_id: str, player_id: int, nickname: str) -> dict[str, object]:
    """The columns for a nickname, provided that no other member has it."""
    folded = names.folded(nickname)
    others = (Membership.group_id == group_id) & (Membership.player_id != player_id)
    if _count(others & (Membership.folded_nickname == folded)):
        taken = names.in_plain_text(nickname)
        raise UserError(f"This group already has a member called {taken}. Choose another nickname.")
    return {"nickname": nickname, "folded_nickname": folded}


def _count(condition: ColumnElement[bool]) -> int:
    return db.session.scalar(select(func.count(Membership.id)).where(condition)) or 0
