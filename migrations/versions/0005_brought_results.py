"""Results brought from elsewhere, and what the rule of what counts needs to know of a game."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("turns_before_easing", sa.Integer, nullable=False, server_default="0")
    )
    op.drop_index("ix_games_record", "games")
    op.create_index(
        "ix_games_record",
        "games",
        [
            "player_id",
            "number",
            "status",
            "edition",
            "attempt",
            "stand_in",
            "daily",
            "hard",
            "assisted",
            "turns",
            "last_played_at",
            "word",
            "id",
        ],
    )
    op.create_table(
        "imports",
        sa.Column("id", Id, primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("brought_at", sa.DateTime, nullable=False),
        sa.Column("results", sa.Integer, nullable=False),
        sa.Column("marks", sa.Integer, nullable=False),
        sa.Index("ix_imports_player_id", "player_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "brought_results",
        sa.Column(
            "import_id", Id, sa.ForeignKey("imports.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("status", sa.String(8)),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("daily", sa.Boolean, nullable=False),
        sa.Column("hard", sa.Boolean, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("grid", sa.String(35), nullable=False),
        sqlite_with_rowid=False,
    )
