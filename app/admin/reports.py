"""The contents of the dashboard's pages. They are put together in the dashboard's own process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache, partial
from typing import ParamSpec, TypeVar

from flask import Flask
from sqlalchemy import URL

from app.admin import queries, rows, tables
from app.admin.figures import Figures
from app.admin.filters import Filters
from app.admin.rows import Comparison, Count, Headlines
from app.admin.tables import Table
from app.games import refusals
from app.rollups import summaries
from app.rollups.periods import Period
from app.rollups.tally import Tally
from app.rules import days
from app.rules.words import Word
from app.settings import current_settings
from app.storage import database
from app.storage.database import UNAVAILABLE, db
from app.workers import queue

P = ParamSpec("P")
T = TypeVar("T")

_COUNTING_SECONDS = 8  # what a page will spend on days that are due before it shows what it has


@dataclass(frozen=True)
class Report:
    tables: dict[str, Table] = field(default_factory=dict)
    period: Period | None = None  # None when nothing has been played at all
    hidden_games: int = 0
    days_behind: int = 0
    days_missing_before: int = 0  # how much of the period before lies before any play


def in_background(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run something that reads the database in the dashboard's low-priority process."""
    db.session.commit()  # hold no connection while waiting
    call = partial(function, *args, **kwargs)
    return queue.DASHBOARD.run(_with_database, current_settings().database, call)


def catch_up() -> None:
    """Count the days that are over, so that the dashboard has little left to do when opened."""
    now = days.now()
    summaries.undo_clock_jump(now)
    if any(day < now.date() and changes for day, changes in summaries.due_days(now).items()):
        in_background(summaries.refresh, now, seconds=_COUNTING_SECONDS)


def overview(filters: Filters, now: datetime, limit: int | None) -> Report:
    days_behind = _refresh(now)
    commonest = refusals.commonest(queries.first_spoiler(filters, now), limit)
    refused = tables.REFUSED.of(Count(word, times) for word, times in commonest)
    brought = tables.BROUGHT.of(queries.brought(filters))
    if (played := summaries.span()) is None:
        return Report(_by_name([refused, brought]), days_behind=days_behind)
    period = _period(filters, played, now)
    figures = _figures(filters, period, played, limit)
    before, days_missing_before = Headlines(), 0
    if played.first < period.first <= period.last:
        length, last = period.last - period.first, period.first - timedelta(days=1)
        earlier = Period(first=max(last - length, played.first), last=last)
        days_missing_before = (length - (earlier.last - earlier.first)).days
        before = _figures(filters, earlier, played, limit).headlines()
    hardest, easiest = figures.hardest_and_easiest()
    found = [
        tables.HEADLINES.of(map(Comparison, tables.FIGURES, figures.headlines(), before)),
        tables.DAYS.of(figures.days()),
        tables.OPENERS.of(figures.openers()),
        tables.DISTRIBUTION.of(rows.distribution(figures.outcomes())),
        tables.ABANDONED.of(figures.abandoned()),
    ]
    for turn, words in figures.words_by_turn().items():
        found.append(tables.TURN.part(turn, f"Turn {turn}").of(words))
    found += [
        tables.HARDEST.of(hardest),
        tables.EASIEST.of(easiest),
        tables.REPLAYED.of(figures.replayed()),
        refused,
        brought,
    ]
    return Report(
        tables=_by_name(found),
        period=period,
        hidden_games=figures.hidden_games(),
        days_behind=days_behind,
        days_missing_before=days_missing_before,
    )


def of_word(word: Word, filters: Filters, now: datetime) -> Report:
    days_behind = _refresh(now)
    played = summaries.span() or Period(first=now.date(), last=now.date())
    period = _period(filters, played, now)
    figures = _figures(filters, period, played, None)
    found = [
        tables.WORD_TURNS.of(figures.turns_of(word)),
        tables.OPENERS.part("word", "As a starting word").of(
            opener for opener in figures.openers() if opener.word == word
        ),
        tables.WORD_PUZZLES.of(puzzle for puzzle in figures.puzzles() if puzzle.word == word),
    ]
    return Report(
        tables=_by_name(found),
        period=period,
        hidden_games=figures.hidden_games(),
        days_behind=days_behind,
    )


def of_puzzle(number: int, filters: Filters, limit: int | None) -> Report:
    """Three tables for each word that the date has been played with. Read from the log."""
    found = []
    for part, (word, editions) in enumerate(queries.words_played(number).items(), 1):
        name, games = f"{word.upper()} ({editions})", queries.PuzzleLog(number, word, filters)
        found += [
            tables.DISTRIBUTION.part(part, f"{name}: guesses").of(games.distribution()),
            tables.OPENERS.part(part, f"{name}: starting words").of(games.openers()[:limit]),
            tables.WRONG_GUESSES.part(part, f"{name}: wrong guesses").of(games.misses(limit)),
        ]
    return Report(_by_name(found))


def _refresh(now: datetime) -> int:
    """How many days are left uncounted. A database that can't be written can still be shown."""
    try:
        return summaries.refresh(now, seconds=_COUNTING_SECONDS)
    except UNAVAILABLE:
        db.session.rollback()
        return len(summaries.due_days(now))


def _period(filters: Filters, played: Period, now: datetime) -> Period:
    """The days asked for that lie between the site's first and today."""
    latest = max(played.last, now.date())
    return Period(
        first=max(filters.start or played.first, played.first),
        last=min(filters.end or latest, latest),
    )


def _figures(filters: Filters, period: Period, played: Period, limit: int | None) -> Figures:
    is_empty = period.last < period.first
    tally = Tally.of({}) if is_empty else summaries.total(period.first, period.last, played)
    return Figures(tally, filters, period.first, period.last, limit)


def _by_name(found: list[Table]) -> dict[str, Table]:
    return {table.name: table for table in found}


def _with_database(url: URL, call: Callable[[], T]) -> T:
    with database.connected(_app_for(url)):
        return call()


@lru_cache(maxsize=1)
def _app_for(url: URL) -> Flask:
    """Kept between pages, so that its SQL is compiled only once."""
    app = Flask(__name__, static_folder=None)
    database.init_app(app, url)
    return app
