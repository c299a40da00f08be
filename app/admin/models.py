"""The operator's sign-ins, and what the dashboard keeps beside the log."""

from datetime import date, datetime

from sqlalchemy import BigInteger, String
from sqlalchemy.orm import Mapped, mapped_column

from app.database import Model


class SignIn(Model):
    __tablename__ = "sign_ins"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    expires_at: Mapped[datetime]


class ChangedDay(Model):
    """A day whose summary is behind the log."""

    __tablename__ = "changed_days"

    day: Mapped[date] = mapped_column(primary_key=True)
    changes: Mapped[int] = mapped_column(BigInteger)  # shows one made during a recount


class Summary(Model):
    """The counts for one day, month or year. All can be rebuilt from the log."""

    __tablename__ = "summaries"

    period: Mapped[str] = mapped_column(String(10), primary_key=True)  # 2026, 2026-01, 2026-01-25
    stale_at: Mapped[datetime | None] = mapped_column(index=True)  # when time alone changes it
    tally: Mapped[bytes]


class RefusedWord(Model):
    """Five letters that players tried and the word list lacks.

    They can spoil a puzzle that is still current, so each of those is counted apart until it ends.
    """

    __tablename__ = "refused_words"

    number: Mapped[int] = mapped_column(primary_key=True)  # or -1, for all past puzzles together
    word: Mapped[str] = mapped_column(String(5), primary_key=True)
    times: Mapped[int] = mapped_column(BigInteger)
    last_refused_at: Mapped[datetime]
