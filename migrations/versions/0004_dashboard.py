"""Sign-ins, summaries and the counter of refused words."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "changed_days",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("changes", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "summaries",
        sa.Column("period", sa.String(10), primary_key=True),
        sa.Column("stale_at", sa.DateTime),
        sa.Column("tally", sa.LargeBinary, nullable=False),
        sa.Index("ix_summaries_stale_at", "stale_at"),
    )
    op.create_table(
        "refused_words",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("word", sa.String(5), primary_key=True),
        sa.Column("times", sa.BigInteger, nullable=False),
        sa.Column("last_refused_at", sa.DateTime, nullable=False),
    )
    # Play that is already in the log has to be summarised too.
    op.execute("INSERT INTO changed_days SELECT DISTINCT date(started_at), 1 FROM games")
