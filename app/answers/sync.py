"""Keeping up with the feed: what to fetch, when, and how long a page may wait for it."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import update

from app.answers import feed, services, shipped
from app.answers.models import FeedState
from app.rules import days
from app.settings import current_settings
from app.storage.database import UNAVAILABLE, db
from app.storage.leases import lease

DAYS_AHEAD = 3
PAGE_WAIT = timedelta(seconds=1.7)  # leaves time to draw the page within two seconds
_LOOK_EVERY = timedelta(seconds=0.05)
_FIRST_BACK_OFF = timedelta(seconds=2)
_LONGEST_BACK_OFF = timedelta(minutes=15)
_FAILURES_BEFORE_DOUBT = 3  # in a row

log = logging.getLogger(__name__)


@dataclass
class Round:
    """What came of one pass over the missing dates."""

    stored: int = 0
    errors: list[str] = field(default_factory=list)
    retry_after: datetime | None = None
    cut_short: bool = False


def feed_state() -> FeedState:
    return db.session.get_one(FeedState, 1, populate_existing=True)


def wanted_numbers(now: datetime) -> list[int]:
    """Dates that have begun and lack a final word, newest first; then the next few."""
    newest = days.newest_number(now)
    final, provisional = services.final_words(), services.provisional_answers()
    begun = [number for number in range(newest, -1, -1) if number not in final]
    # Future words change, the less the nearer they are, so each is read again every day.
    fresh = {
        number
        for number, answer in provisional.items()
        if answer.read_at >= days.begins_at(newest) and not _is_in_the_future(answer.read_at)
    }
    ahead = range(newest + 1, newest + 1 + DAYS_AHEAD)
    return begun + [number for number in ahead if number not in fresh]


def sync(feed_url: str, report: Callable[[int, int], bool | None]) -> Round:
    """Fetch what is wanted now. `report(done, total)` can stop the round by returning False."""
    started, result, failures = days.now(), Round(), 0
    services.doubt_words_from_the_future()
    wanted, reader = wanted_numbers(started), feed.Reader(feed_url)
    db.session.commit()  # hold no connection while the feed takes its time
    for done, number in enumerate(wanted):
        if report(done, len(wanted)) is False:
            result.cut_short = True
            return result
        asked_at = days.now()
        try:
            services.store({number: reader.word_of(number)}, asked_at)
        except feed.FeedError as error:
            if isinstance(error, feed.NotPublished) and not days.is_open(number, asked_at):
                break  # the feed's horizon
            result.errors.append(f"{days.date_of(number)}: {error}")
            failures += 1
            trouble: feed.FeedError | None = error if isinstance(error, feed.FeedDown) else None
            if not trouble and failures % _FAILURES_BEFORE_DOUBT == 0:
                trouble = _trouble_reading(reader)
            if trouble:
                result.retry_after = trouble.retry_after
                break
        else:
            result.stored, failures = result.stored + 1, 0
    report(len(wanted), len(wanted))
    _plan_next_round(started, result)
    return result


def sync_if_due() -> None:
    """What every worker calls all the time. The lease lets one of them at a time through."""
    feed_url = current_settings().feed_url
    if feed_url is None or not _is_due():
        return
    with lease("feed") as hold:
        # Look again with the lease in hand: its last holder may have just done the work.
        if hold() and _is_due():
            result = sync(feed_url, lambda _done, _total: hold())
            if result.stored:
                log.info("Read %d words from the feed", result.stored)
            if result.errors:
                log.warning("Feed: %s", result.errors[-1])


def sync_now(feed_url: str, *, seconds: float) -> Round | None:
    """Fetch for a page that can wait only so long; the workers then do what is left.

    Returns None if a round is already under way.
    """
    deadline = time.monotonic() + seconds
    with lease("feed") as hold:
        if not hold():
            return None
        hurry()
        return sync(feed_url, lambda _done, _total: hold() and time.monotonic() < deadline)


def hurry() -> None:
    """Drop our own back-off, as at a restart. What the feed asked for still holds."""
    afresh = {"next_round_at": FeedState.retry_after, "failed_rounds": 0, "pages_wait_until": None}
    db.session.execute(update(FeedState).values(afresh))
    db.session.commit()


def wait_for_word(number: int) -> bool:
    """Give a round that is due or under way a moment to bring this word. True if it did.

    The first page to wait sets a deadline, and later pages wait only until then. A round with no
    failure clears it.
    """
    if current_settings().feed_url is None or not _is_due() or feed_state().failed_rounds:
        return False
    deadline = feed_state().pages_wait_until or _begin_waiting()
    for _ in range(PAGE_WAIT // _LOOK_EVERY):  # counted, since the clock may be set back
        if days.now() >= deadline or feed_state().failed_rounds:
            break
        db.session.commit()
        time.sleep(_LOOK_EVERY.total_seconds())
        if services.is_known(number):
            return True
    return False


def _trouble_reading(reader: feed.Reader) -> feed.FeedError | None:
    """Ask for a date that is sure to be there, to tell a broken feed from a few bad dates."""
    try:
        reader.word_of(max(shipped.history()))
    except feed.FeedError as error:
        return error
    return None


def _begin_waiting() -> datetime:
    deadline = days.now() + PAGE_WAIT
    first = update(FeedState).where(FeedState.pages_wait_until.is_(None))
    try:
        db.session.execute(first.values(pages_wait_until=deadline))
        db.session.commit()
    except UNAVAILABLE:  # the page can be drawn without a write
        db.session.rollback()
    return deadline


def _is_due() -> bool:
    state = feed_state()
    if _is_in_the_future(state.last_success_at) or _is_in_the_future(state.last_error_at):
        return True  # the next round was planned by a clock that has since been corrected
    return state.next_round_at is None or state.next_round_at <= days.now()


def _is_in_the_future(moment: datetime | None) -> bool:
    return moment is not None and moment > days.now() + services.CLOCKS_DIFFER_BY


def _plan_next_round(started: datetime, result: Round) -> None:
    state, now = feed_state(), days.now()
    state.retry_after = result.retry_after
    state.last_success_at = state.last_success_at and min(state.last_success_at, now)
    state.last_error_at = state.last_error_at and min(state.last_error_at, now)
    next_date = days.begins_at(days.newest_number(min(started, now)) + 1)
    if result.errors:
        back_off = min(_FIRST_BACK_OFF * 2 ** min(state.failed_rounds, 16), _LONGEST_BACK_OFF)
        state.next_round_at = max(min(now + back_off, next_date), result.retry_after or now)
        state.failed_rounds += 1
        state.last_error, state.last_error_at = result.errors[0], now
    else:
        state.next_round_at, state.failed_rounds, state.pages_wait_until = next_date, 0, None
    if result.stored or not result.errors:
        state.last_success_at = now
    db.session.commit()
