"""Groups, their rounds, and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def part_of(owner: str) -> sa.ForeignKey:
    return sa.ForeignKey(owner, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String(12), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("invitation", sa.String(32), nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "memberships",
        sa.Column("id", Id, primary_key=True),
        sa.Column("group_id", sa.String(12), part_of("groups.id"), nullable=False),
        sa.Column("player_id", Id, part_of("players.id"), nullable=False),
        sa.Column("nickname", sa.Text, nullable=False),
        sa.Column("folded_nickname", sa.Text, nullable=False),
        sa.Column("joined_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("player_id", "group_id"),
        sa.UniqueConstraint("group_id", "folded_nickname"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rounds",
        sa.Column("id", Id, primary_key=True),
        sa.Column("group_id", sa.String(12), part_of("groups.id"), nullable=False),
        sa.Column("ordinal", sa.Integer, nullable=False),
        sa.Column("drawn", sa.Boolean, nullable=False),
        sa.Column("started_by", Id, sa.ForeignKey("memberships.id", ondelete="SET NULL")),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("closed_at", sa.DateTime),
        sa.UniqueConstraint("group_id", "ordinal"),
        sa.Index("ix_rounds_started_by", "started_by"),
    )
    op.create_table(
        "round_puzzles",
        sa.Column("round_id", Id, part_of("rounds.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    )
    op.create_table(
        "challenges",
        sa.Column("code", sa.String(32), primary_key=True),
        sa.Column("game_id", Id, part_of("games.id"), nullable=False, unique=True),
        sa.Column("made_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "acceptances",
        sa.Column("player_id", Id, part_of("players.id"), primary_key=True),
        sa.Column("code", sa.String(32), part_of("challenges.code"), primary_key=True),
        sa.Column("accepted_at", sa.DateTime, nullable=False),
        sa.Index("ix_acceptances_code", "code"),
    )
