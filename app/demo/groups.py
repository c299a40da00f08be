"""A few simulated groups, made of the simulated players who have played most lately."""

from collections.abc import Sequence
from string import ascii_uppercase

from sqlalchemy import func, select

from app.games.models import Game
from app.groups import membership, rounds
from app.groups.models import Group
from app.storage.database import db

_NICKNAMES = {
    "Simulated family": ("Mum", "Dad", "Gran", "Big sister", "Uncle"),
    "Simulated office": tuple(f"Player {letter}" for letter in ascii_uppercase[:12]),
    "Simulated neighbours": ("Number 3", "Number 8", "Corner house"),
}
_LATELY = 60  # dates
_ROUND_LENGTH = 7


def add(last_number: int) -> dict[str, str]:
    """Each has a past round and one under way. Returns their invitations' codes, by name."""
    keenest = _keenest_players(last_number)
    for name, nicknames in _NICKNAMES.items():
        group_id = membership.add_group(name)
        for player_id, nickname in zip(keenest, nicknames, strict=False):
            membership.add_member(group_id, player_id, nickname)
        for ordinal, weeks_back in enumerate((2, 1), 1):
            first = last_number + 1 - weeks_back * _ROUND_LENGTH
            numbers = range(first, first + _ROUND_LENGTH)
            rounds.add_round(group_id, ordinal, numbers, drawn=False, started_by=None)
    db.session.commit()
    made = db.session.execute(select(Group.name, Group.invitation).order_by(Group.created_at))
    return {group.name: group.invitation for group in made}


def _keenest_players(last_number: int) -> Sequence[int]:
    lately = func.count().filter(Game.number > last_number - _LATELY)
    ranked = select(Game.player_id).group_by(Game.player_id).order_by(lately.desc(), Game.player_id)
    return db.session.scalars(ranked.limit(max(map(len, _NICKNAMES.values())))).all()
