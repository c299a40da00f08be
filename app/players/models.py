"""Anonymous players, and the ways of proving to be one."""

from datetime import datetime

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.database import IDS_NEVER_REUSED, Id, Model


class Player(Model):
    """Exists from the first thing that they store: a game, an import or a place in a group."""

    __tablename__ = "players"
    __table_args__ = IDS_NEVER_REUSED

    id: Mapped[int] = mapped_column(Id, primary_key=True)
    created_at: Mapped[datetime]


class Token(Model):
    """One browser or embedded frame. Only a digest of its token is kept."""

    __tablename__ = "tokens"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id, ondelete="CASCADE"), index=True)


class RecoveryCode(Model):
    """Kept as it is, not as a digest, so that its owner can look it up again.

    Whoever can read this table can already read every game that a code would open.
    """

    __tablename__ = "recovery_codes"

    code: Mapped[str] = mapped_column(String(20), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id, ondelete="CASCADE"), index=True)
    created_at: Mapped[datetime]
