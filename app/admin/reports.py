"""The contents of the dashboard's pages. They are put together in the dashboard's own process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import partial
from typing import ParamSpec, TypeVar

from flask import Flask
from sqlalchemy import URL

from app.admin import queries, tables
from app.admin.figures import Figures
from app.admin.filters import Filters
from app.admin.tables import Table
from app.games import refusals
from app.rollups import summaries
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
    period: tuple[date, date] | None = None  # None when nothing has been played at all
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
    if any(day < now.date() and changes for day, changes in summaries.due_days(now).items()):
        in_background(summaries.refresh, now, seconds=_COUNTING_SECONDS)


def overview(filters: Filters, now: datetime, limit: int | None) -> Report:
    days_behind = _refresh(now)
    refused = tables.REFUSED.of(refusals.commonest(queries.first_spoiler(filters, now), limit))
    if (played := summaries.span()) is None:
        return Report(_by_name(refused), days_behind=days_behind)
    start, end = _period(filters, played, now)
    figures = _figures(filters, start, end, played, limit)
    before: list[float | None] = [None] * len(tables.FIGURES)
    days_missing_before = 0
    if played[0] < start <= end:
        earlier_end = start - timedelta(days=1)
        earlier_start = max(earlier_end - (end - start), played[0])
        days_missing_before = ((end - start) - (earlier_end - earlier_start)).days
        before = _figures(filters, earlier_start, earlier_end, played, limit).headlines()
    hardest, easiest = figures.hardest_and_easiest()
    found = _by_name(
        tables.HEADLINES.of(zip(tables.FIGURES, figures.headlines(), before, strict=True)),
        tables.DAYS.of(map(tuple, figures.days())),
        tables.OPENERS.of(figures.openers()),
        *(
            tables.TURN.part(turn, f"Turn {turn}").of(rows)
            for turn, rows in figures.words_by_turn().items()
        ),
        tables.DISTRIBUTION.of(figures.outcomes().distribution.items()),
        tables.ABANDONED.of(figures.abandoned()),
        refused,
        tables.REPLAYED.of(figures.replayed()),
        tables.HARDEST.of(hardest),
        tables.EASIEST.of(easiest),
    )
    return Report(found, (start, end), figures.hidden_games(), days_behind, days_missing_before)


def of_word(word: Word, filters: Filters, now: datetime) -> Report:
    days_behind = _refresh(now)
    played = summaries.span() or (now.date(), now.date())
    start, end = _period(filters, played, now)
    figures = _figures(filters, start, end, played, None)
    found = _by_name(
        tables.WORD_TURNS.of(figures.turns_of(word)),
        tables.OPENERS.part("word", "As a starting word").of(
            row for row in figures.openers() if row[1] == word
        ),
        tables.WORD_PUZZLES.of(row for row in figures.puzzles() if row[1] == word),
    )
    return Report(found, (start, end), figures.hidden_games(), days_behind)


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
    return Report(_by_name(*found))


def _refresh(now: datetime) -> int:
    """How many days are left uncounted. A database that can't be written can still be shown."""
    try:
        return summaries.refresh(now, seconds=_COUNTING_SECONDS)
    except UNAVAILABLE:
        db.session.rollback()
        return len(summaries.due_days(now))


def _period(filters: Filters, played: tuple[date, date], now: datetime) -> tuple[date, date]:
    """The days asked for, from the site's first to today. It ends before it starts if none is."""
    latest = max(played[1], now.date())
    return max(filters.start or played[0], played[0]), min(filters.end or latest, latest)


def _figures(
    filters: Filters, start: date, end: date, played: tuple[date, date], limit: int | None
) -> Figures:
    tally = summaries.total(start, end, played) if start <= end else Tally.of({})
    return Figures(tally, filters, start, end, limit)


def _by_name(*found: Table) -> dict[str, Table]:
    return {table.name: table for table in found}


def _with_database(url: URL, call: Callable[[], T]) -> T:
    app = Flask(__name__, static_folder=None)
    database.init_app(app, url)
    with database.connected(app):
        return call()
