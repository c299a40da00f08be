"""The stored summaries."""

from datetime import datetime

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from app.storage.database import Model


class Summary(Model):
    """The counts for one day, month or year. All can be rebuilt from the log."""

    __tablename__ = "summaries"

    period: Mapped[str] = mapped_column(String(10), primary_key=True)  # 2026, 2026-01, 2026-01-25
    stale_at: Mapped[datetime | None] = mapped_column(index=True)  # when time alone changes it
    tally: Mapped[bytes]
