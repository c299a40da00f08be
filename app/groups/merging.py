"""What happens to groups and challenges when two players are merged, or one is deleted."""

from itertools import groupby

from sqlalchemy import delete, select, update

from app.groups import membership, rosters
from app.groups.models import Acceptance, Membership, Round
from app.players.belongings import Keeper
from app.storage.database import db


def _drop_doubles(absorbed: int, into: int) -> bool:
    """Where both are in a group, the earlier member stays, with that nickname and standing."""
    _lock_groups_of(absorbed, into)
    places = db.session.execute(
        select(Membership.group_id, Membership.id)
        .where(Membership.player_id.in_([absorbed, into]))
        .order_by(Membership.group_id, Membership.id)
    ).all()
    for _, in_one_group in groupby(places, lambda place: place.group_id):
        kept, *doubles = (place.id for place in in_one_group)
        for double in doubles:
            started = update(Round).where(Round.started_by == double)
            db.session.execute(started.values(started_by=kept))
            db.session.execute(delete(Membership).where(Membership.id == double))

    accepted = select(Acceptance.code).where(Acceptance.player_id == into)
    again = (Acceptance.player_id == absorbed) & Acceptance.code.in_(accepted)
    db.session.execute(delete(Acceptance).where(again))
    return True


def _leave_every_group(player_id: int) -> bool:
    for group_id in _lock_groups_of(player_id):
        membership.drop_member(group_id, player_id)
    return True


def _lock_groups_of(*player_ids: int) -> list[str]:
    """Always in the same order, so that two of these can't wait for each other."""
    theirs = select(Membership.group_id).where(Membership.player_id.in_(player_ids))
    group_ids = sorted(set(db.session.scalars(theirs)))
    for group_id in group_ids:
        rosters.lock(group_id)
    return group_ids


KEEPER = Keeper(before_merging=_drop_doubles, before_deleting=_leave_every_group)
