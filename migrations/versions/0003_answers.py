"""Words from the feed, the state of the feed, and leases."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "answers",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("word", sa.String(5), nullable=False),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("read_at", sa.DateTime, nullable=False),
    )
    feed_state = op.create_table(
        "feed_state",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("next_round_at", sa.DateTime),
        sa.Column("retry_after", sa.DateTime),
        sa.Column("failed_rounds", sa.Integer, nullable=False),
        sa.Column("pages_wait_until", sa.DateTime),
        sa.Column("last_success_at", sa.DateTime),
        sa.Column("last_error_at", sa.DateTime),
        sa.Column("last_error", sa.Text),
    )
    op.bulk_insert(feed_state, [{"id": 1, "failed_rounds": 0}])
    op.create_table(
        "leases",
        sa.Column("job", sa.String(40), primary_key=True),
        sa.Column("holder", sa.String(32), nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
