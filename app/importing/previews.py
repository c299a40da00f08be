"""What an import would do, worked out before anything is stored."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.errors import UserError
from app.games.models import ImportKind
from app.importing import parcels
from app.record.record import Record
from app.results import files
from app.results.findings import NO_SENDER, LeftOut, Result, Sender
from app.rules import days
from app.rules.counting import Source
from app.rules.finder import find_one
from app.storage.database import db
from app.workers import queue

MOST_SENDERS = 200
_READ_IN_PLACE_BYTES = 16_000  # takes less time than handing it to another process


class Offer(NamedTuple):
    """One sender's results, beside the player's record."""

    name: str
    found: int
    new: list[Result]  # by date
    left_out: Counter[LeftOut]


class Preview(NamedTuple):
    kind: ImportKind
    offers: list[Offer]  # the sender with most results first
    unlisted: int  # senders past MOST_SENDERS
    parcel: str


def of_file(content: bytes, record: Record) -> Preview:
    newest = days.newest_number(days.now())
    if len(content) <= _READ_IN_PLACE_BYTES and not content.startswith(b"PK"):
        reading = files.read_file(content, newest)
    else:
        db.session.commit()  # hold no connection while waiting
        reading = queue.IMPORTS.run(files.read_file, content, newest)
    kind = ImportKind.TEXT if NO_SENDER in reading.senders else ImportKind.CHAT
    return _preview(ImportKind.HISTORY if reading.is_history else kind, reading.senders, record)


def of_dates(first: str, last: str, record: Record) -> Preview:
    """For marking a run of dates as played. One date alone is a run too."""
    start, end = (find_one(text, record.today) for text in (first or last, last or first))
    if start > end:
        raise UserError("The first day comes after the last. Swap them and try again.")
    marks = {number: Result(number, None) for number in range(start, end + 1)}
    return _preview(ImportKind.MARKS, {NO_SENDER: Sender(marks)}, record)


def sort_out(results: Iterable[Result], record: Record) -> tuple[list[Result], Counter[LeftOut]]:
    """Those that would add to the record, and why the rest wouldn't. A score can follow a mark."""
    marked = {entry.number for entry in record.entries if entry.source == Source.MARKED}
    new, left_out = [], Counter[LeftOut]()
    for result in sorted(results):
        known = record.counted.by_date.get(result.number)
        if known and known.source == Source.HERE:
            left_out[LeftOut.PLAYED_HERE] += 1
        elif known and result.score not in (None, known.result):
            left_out[LeftOut.BROUGHT_DIFFERENTLY] += 1
        elif known or (result.score is None and result.number in marked):
            left_out[LeftOut.ALREADY_BROUGHT] += 1
        else:
            new.append(result)
    return new, left_out


def _preview(kind: ImportKind, senders: dict[str, Sender], record: Record) -> Preview:
    busiest = sorted(senders, key=lambda name: -len(senders[name].results))[:MOST_SENDERS]
    offers = []
    for name in busiest:
        sender = senders[name]
        new, known = sort_out(sender.results.values(), record)
        offers.append(Offer(name, len(sender.results), new, known + sender.left_out))
    parcel = parcels.pack(kind, {offer.name: offer.new for offer in offers})
    return Preview(kind, offers, len(senders) - len(offers), parcel)
