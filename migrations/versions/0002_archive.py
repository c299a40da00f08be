"""Recovery codes, and the index behind the calendar and the record."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "recovery_codes",
        sa.Column("code", sa.String(20), primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Index("ix_recovery_codes_player_id", "player_id"),
    )
    op.create_index(
        "ix_games_record",
        "games",
        ["player_id", "number", "attempt", "edition", "stand_in", "daily", "status", "turns", "id"],
    )
