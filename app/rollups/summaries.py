"""Keeping a tally for every day, month and year, and adding them up for a range of dates."""

import math
import secrets
import time
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from itertools import groupby

from sqlalchemy import Date, delete, func, insert, select

from app.answers.services import CLOCKS_DIFFER_BY
from app.games import changed_days
from app.games.models import ChangedDay, Game
from app.rollups.models import Summary
from app.rollups.periods import Period
from app.rollups.recount import ABANDONED_AFTER, recount
from app.rollups.tally import Tally
from app.storage import values
from app.storage.database import db

_YEAR, _MONTH, _DAY = len("2026"), len("2026-01"), len("2026-01-25")
_VERSION = "summaries_version"
_COUNTED_AT = "summaries_counted_at"


def due_days(now: datetime) -> dict[date, int | None]:
    """Days to recount, each with its count of changes; None where only time has passed."""
    stale = db.session.scalars(select(Summary.period).where(Summary.stale_at <= now))
    due: dict[date, int | None] = dict.fromkeys(map(date.fromisoformat, stale))
    changed = db.session.execute(select(ChangedDay.day, ChangedDay.changes))
    return due | {mark.day: mark.changes for mark in changed}


def undo_clock_jump(now: datetime) -> None:
    """A count made while the clock was set ahead took running games and puzzles to be over."""
    counted_at = values.read_value(_COUNTED_AT)
    if counted_at and datetime.fromisoformat(counted_at) > now + CLOCKS_DIFFER_BY:
        day = func.date(Game.started_at, type_=Date)
        recent = select(day).where(Game.last_played_at > now - ABANDONED_AFTER).distinct()
        changed_days.mark(db.session.connection(), db.session.scalars(recent).all())
        values.write_value(_COUNTED_AT, now.isoformat())


def refresh(now: datetime, *, seconds: float = math.inf) -> int:
    """Recount the days that are due, latest first. Returns how many there was no time for.

    Nothing is locked while counting. If another process saves first, our counts may be older than
    its, so they are dropped and we look again.
    """
    deadline = time.monotonic() + seconds
    undo_clock_jump(now)
    while True:
        version = values.read_value(_VERSION) or ""
        due = due_days(now)
        left = len(due)
        for _, month in groupby(sorted(due, reverse=True), lambda day: (day.year, day.month)):
            if time.monotonic() > deadline:
                return left
            marks = {day: due[day] for day in month}
            previous, version = version, secrets.token_hex(8)
            if not _save(marks, now, previous, version):
                break
            left -= len(marks)
        else:
            return 0


def span() -> Period | None:
    """The first and last days with any play."""
    ends = select(func.min(Summary.period), func.max(Summary.period))
    first, last = db.session.execute(ends.where(func.length(Summary.period) == _DAY)).one()
    return Period(date.fromisoformat(first), date.fromisoformat(last)) if first else None


def total(start: date, end: date, played: Period) -> Tally:
    """The tally of a range of days, from as few summaries as will cover it."""
    # Nothing lies outside the days played, so a range that reaches their ends takes whole years.
    start = date(played.first.year, 1, 1) if start <= played.first else start
    end = date(played.last.year, 12, 31) if end >= played.last else end
    periods = list(_periods_covering(start, end))
    stored = db.session.scalars(select(Summary.tally).where(Summary.period.in_(periods)))
    return Tally.total(map(Tally.from_bytes, stored))


def _periods_covering(start: date, end: date) -> Iterator[str]:
    day = start
    while day <= end:
        next_year = date(day.year + 1, 1, 1)
        next_month = (day.replace(day=28) + timedelta(days=4)).replace(day=1)
        if (day.month, day.day) == (1, 1) and (next_year - end).days <= 1:
            length, following = _YEAR, next_year
        elif day.day == 1 and (next_month - end).days <= 1:
            length, following = _MONTH, next_month
        else:
            length, following = _DAY, day + timedelta(days=1)
        yield day.isoformat()[:length]
        day = following


def _save(marks: Mapping[date, int | None], now: datetime, previous: str, version: str) -> bool:
    """Recount some days of one month, and store them with their month and year."""
    recounts = {day.isoformat(): recount(day, now) for day in marks}
    tallies = {period: each.tally for period, each in recounts.items()}
    a_day = next(iter(recounts))
    for whole, part in ((a_day[:_MONTH], _DAY), (a_day[:_YEAR], _MONTH)):
        tallies[whole] = _roll_up(whole, part, tallies)
    rows = [
        {
            "period": period,
            "tally": tally.to_bytes(),
            "stale_at": recounts[period].stale_at if period in recounts else None,
        }
        for period, tally in tallies.items()
        if len(tally.keys)
    ]
    if not values.swap_value(_VERSION, previous, version):
        db.session.rollback()
        return False
    connection = db.session.connection()
    connection.execute(delete(Summary).where(Summary.period.in_(tallies)))
    if rows:
        connection.execute(insert(Summary), rows)
    for day, changes in sorted(marks.items()):
        unchanged = (ChangedDay.day == day) & (ChangedDay.changes == changes)
        connection.execute(delete(ChangedDay).where(unchanged))
    values.write_value(_COUNTED_AT, now.isoformat())  # which commits it all
    return True


def _roll_up(whole: str, part_length: int, fresh: Mapping[str, Tally]) -> Tally:
    stored = db.session.scalars(
        select(Summary.tally).where(
            Summary.period.startswith(whole),
            func.length(Summary.period) == part_length,
            Summary.period.not_in(fresh),
        )
    )
    parts = [tally for period, tally in fresh.items() if len(period) == part_length]
    return Tally.total([*parts, *map(Tally.from_bytes, stored)])
