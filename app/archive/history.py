"""A player's games and brought results one by one, for the record's page."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, time
from typing import NamedTuple

from app.record.grids import Details, details_of
from app.record.record import Record, Scope
from app.rules import days
from app.rules.counting import Entry, Source
from app.rules.status import Status

PAGE_SIZE = 20
STAND_IN = "stand-in"  # a choice in the same menu as the statuses


@dataclass(frozen=True)
class Filter:
    scope: Scope
    status: Status | str | None
    year: int | None

    def admits(self, entry: Entry) -> bool:
        return (
            self.scope.admits(entry)
            and (entry.stand_in if self.status == STAND_IN else self.status in (None, entry.status))
            and (self.year is None or self.year == days.date_of(entry.number).year)
        )


class Item(NamedTuple):
    entry: Entry
    details: Details
    replay: bool


class Page(NamedTuple):
    items: list[Item]
    number: int
    pages: int
    total: int


def page(record: Record, wanted: Filter, number: int) -> Page:
    """The latest played first. Marked days are left out, as they have nothing to show."""
    listed = (entry for entry in record.distinct_entries if entry.source != Source.MARKED)
    entries = sorted(filter(wanted.admits, listed), key=_when_played, reverse=True)
    pages = max(1, math.ceil(len(entries) / PAGE_SIZE))
    number = min(max(number, 1), pages)
    shown = details_of(entries[(number - 1) * PAGE_SIZE :][:PAGE_SIZE])
    items = [Item(entry, each, record.counted.is_replay(entry)) for entry, each in shown.items()]
    return Page(items, number, pages, len(entries))


def _when_played(entry: Entry) -> datetime:
    if entry.source == Source.HERE:
        return entry.moment
    return datetime.combine(days.date_of(entry.number), time(), UTC)
