"""Official words learnt after this release was made, and how the feed is doing."""

from datetime import datetime

from sqlalchemy import String, Text
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.database import Model


class Answer(Model):
    """A word from the feed or an import."""

    __tablename__ = "answers"

    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    word: Mapped[str] = mapped_column(String(5))
    provisional: Mapped[bool]  # read before its date began, so it may yet change
    read_at: Mapped[datetime]


class FeedState(Model):
    """A single row, shared by every worker and machine."""

    __tablename__ = "feed_state"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    next_round_at: Mapped[datetime | None]  # None: at once
    retry_after: Mapped[datetime | None]  # the feed asked to be left alone until then
    failed_rounds: Mapped[int]  # in a row
    pages_wait_until: Mapped[datetime | None]
    last_success_at: Mapped[datetime | None]
    last_error_at: Mapped[datetime | None]
    last_error: Mapped[str | None] = mapped_column(Text)
