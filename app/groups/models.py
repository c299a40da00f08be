"""Groups, their rounds, and challenges. No score is stored here: all are read from the games."""

from datetime import datetime

from sqlalchemy import ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.games.models import Game
from app.players.models import Player
from app.storage.database import IDS_NEVER_REUSED, Id, Model


class Group(Model):
    __tablename__ = "groups"

    id: Mapped[str] = mapped_column(String(12), primary_key=True)  # random, so it counts nothing
    name: Mapped[str] = mapped_column(Text)
    invitation: Mapped[str] = mapped_column(String(32), unique=True)
    created_at: Mapped[datetime]


class Membership(Model):
    """Ids rise in the order of joining, and a group's lowest is its owner's."""

    __tablename__ = "memberships"
    __table_args__ = (
        UniqueConstraint("player_id", "group_id"),
        UniqueConstraint("group_id", "folded_nickname"),
        IDS_NEVER_REUSED,
    )

    id: Mapped[int] = mapped_column(Id, primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey(Group.id, ondelete="CASCADE"))
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id, ondelete="CASCADE"))
    nickname: Mapped[str] = mapped_column(Text)
    folded_nickname: Mapped[str] = mapped_column(Text)  # the two databases fold case differently
    joined_at: Mapped[datetime]


class Round(Model):
    __tablename__ = "rounds"
    __table_args__ = (UniqueConstraint("group_id", "ordinal"),)

    id: Mapped[int] = mapped_column(Id, primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey(Group.id, ondelete="CASCADE"))
    ordinal: Mapped[int]  # 1 for the group's first round
    drawn: Mapped[bool]  # at random, as opposed to a run of dates
    started_by: Mapped[int | None] = mapped_column(
        ForeignKey(Membership.id, ondelete="SET NULL"), index=True
    )
    started_at: Mapped[datetime]
    closed_at: Mapped[datetime | None]  # when a member ended it, or started the next


class RoundPuzzle(Model):
    __tablename__ = "round_puzzles"

    round_id: Mapped[int] = mapped_column(
        ForeignKey(Round.id, ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)


class Challenge(Model):
    """A link to one finished game. It belongs to whoever the game belongs to."""

    __tablename__ = "challenges"

    code: Mapped[str] = mapped_column(String(32), primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id, ondelete="CASCADE"), unique=True)
    made_at: Mapped[datetime]


class Acceptance(Model):
    """A friend has taken up a challenge, so the ending of their game shows both boards."""

    __tablename__ = "acceptances"

    player_id: Mapped[int] = mapped_column(
        ForeignKey(Player.id, ondelete="CASCADE"), primary_key=True
    )
    code: Mapped[str] = mapped_column(
        ForeignKey(Challenge.code, ondelete="CASCADE"), primary_key=True, index=True
    )
    accepted_at: Mapped[datetime]
