"""This site's own download of a history, also after a spreadsheet has saved it again."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from app.errors import UserError
from app.results.findings import (
    MOST_RESULTS,
    NO_SENDER,
    Findings,
    LeftOut,
    Result,
    grid_fits,
    score_of,
)
from app.rules import days
from app.rules.colours import MAX_TURNS
from app.rules.counting import Source
from app.rules.editions import Edition
from app.rules.spellings import read_date, read_number
from app.rules.status import Status

_NEEDED = {"status", "turns"}
_KEYS = {"number", "date"}
_SEARCHED = 4_000  # characters, which leaves room for a title above the header
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:]{8}\+00:00")
_ROW = re.compile(r"[GY-]{5}")


def find_header(text: str) -> tuple[int, str] | None:
    """Where the header begins, and the delimiter that it uses; None if this is no history."""
    for line in re.finditer(r"[^\n]+", text[:_SEARCHED]):
        for delimiter in ",;\t|":
            names = set(map(_plain, line[0].split(delimiter)))
            if names >= _NEEDED and names & _KEYS:
                return line.start(), delimiter
    return None


def read_history(text: str, delimiter: str, findings: Findings) -> None:
    """The text begins with the header."""
    rows = list(islice(_rows(text, delimiter), MOST_RESULTS + 1))
    if all(_TIME.fullmatch(row.get("ended_at", "").upper()) for row in rows if _is_over(row)):
        rows.sort(key=lambda row: (not _is_over(row), row.get("ended_at", "")))
    else:  # a spreadsheet has rewritten the times, so the file's order has to do
        rows.sort(key=lambda row: not _is_over(row))
    for row in rows:
        findings.add(NO_SENDER, _read(row))


def _rows(text: str, delimiter: str) -> Iterator[dict[str, str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        header = list(map(_plain, next(reader)))
        for cells in filter(any, reader):
            plain = list(map(_plain, cells[: len(header)]))
            if any(plain) and plain != header:
                yield dict(zip(header, plain, strict=False))
    except csv.Error:
        raise UserError(f"That history is damaged near line {reader.line_num}.") from None


def _plain(cell: str) -> str:
    return " ".join(cell.lower().split()).removeprefix("=").strip("\"'\ufeff\u200b ")


def _is_over(row: dict[str, str]) -> bool:
    return row.get("status") in (Status.WON, Status.LOST)


def _read(row: dict[str, str]) -> Result | LeftOut:
    if (number := _number(row)) is None:
        return LeftOut.UNREADABLE
    if row.get("source") == Source.MARKED:
        return Result(number, None)
    if row.get("edition") == Edition.ORIGINAL:
        return LeftOut.ORIGINAL
    if row.get("status") == Status.PLAYING:
        return LeftOut.UNFINISHED
    won, guesses = row.get("status") == Status.WON, read_number(row.get("turns", ""))
    if not _is_over(row) or guesses is None or not 1 <= guesses <= MAX_TURNS:
        return LeftOut.UNREADABLE
    rows = row.get("colours", "").upper().split()
    if not all(map(_ROW.fullmatch, rows)):  # a spreadsheet took them for a formula
        rows = []
    if rows and not grid_fits(rows, guesses, won=won):
        return LeftOut.WRONG_GRID
    daily, hard, assisted = (
        row.get(name) in ("yes", "true", "1") for name in ("daily", "hard", "assisted")
    )
    return Result(number, score_of(guesses, won=won), daily, hard, assisted, " ".join(rows))


def _number(row: dict[str, str]) -> int | None:
    """The number outlasts a spreadsheet better than the date, which can become ambiguous."""
    if (number := read_number(row.get("number", ""))) is not None:
        return number
    dates = read_date(row.get("date", "")).dates
    return days.number_of(dates[0]) if len(dates) == 1 else None
