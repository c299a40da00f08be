"""Players, games and guesses."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "site_values",
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column("id", Id, primary_key=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Index("ix_tokens_player_id", "player_id"),
    )
    op.create_table(
        "games",
        sa.Column("id", Id, primary_key=True),
        sa.Column("player_id", Id, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("edition", sa.String(8), nullable=False),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("word", sa.String(5), nullable=False),
        sa.Column("stand_in", sa.Boolean, nullable=False),
        sa.Column("local_date", sa.Date, nullable=False),
        sa.Column("daily", sa.Boolean, nullable=False),
        sa.Column("hard", sa.Boolean, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("status", sa.String(8), nullable=False),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("last_played_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("player_id", "number", "edition", "attempt"),
        sa.Index("ix_games_number_word", "number", "word"),
        sa.Index("ix_games_started_at", "started_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "guesses",
        sa.Column("id", Id, primary_key=True),
        sa.Column("game_id", Id, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("word", sa.String(5), nullable=False),
        sa.Column("colours", sa.String(5), nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("game_id", "turn"),
        sa.CheckConstraint("turn BETWEEN 1 AND 6", name="turn"),
    )
