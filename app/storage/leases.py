"""Sharing a job among workers and machines, with nothing but the database."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import delete

from app.rules import days
from app.storage.database import db, upsert
from app.storage.models import Lease

# How long a job stays blocked after its holder is stopped. It outlasts two requests to the feed.
TERM = timedelta(seconds=12)
# Between machines, at most. A lease that ends later still was taken by a clock set far ahead.
_CLOCKS_DIFFER_BY = timedelta(minutes=5)


@contextmanager
def lease(job: str) -> Iterator[Callable[[], bool]]:
    """Yield a `hold()` that takes or extends the lease, and says whether the job is ours."""
    holder = secrets.token_hex(16)

    def hold() -> bool:
        now = days.now()
        claim = {"holder": holder, "expires_at": now + TERM}
        running = Lease.expires_at.between(now, now + TERM + _CLOCKS_DIFFER_BY)
        ours_or_free = (Lease.holder == holder) | ~running
        statement = upsert(Lease, claim, only_if=ours_or_free).values(job=job, **claim)
        taken = db.session.scalar(statement.returning(Lease.job))
        db.session.commit()
        return taken is not None

    try:
        yield hold
    finally:
        db.session.rollback()
        db.session.execute(delete(Lease).where(Lease.job == job, Lease.holder == holder))
        db.session.commit()
