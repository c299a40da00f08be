"""Getting the cells out of a text table, however a spreadsheet or an editor saved it."""

import csv
import re
import unicodedata
from typing import NamedTuple

from app import text_files
from app.errors import UserError

MOST_ROWS, MOST_COLUMNS = 10_000, 100
_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 50
# Quoted text, and a comma between figures: a row with no other comma is not comma-separated.
_WITHIN_A_CELL = re.compile(r'"[^"]*"|(?<=[0-9])(?:st|nd|rd|th)?, ?(?=[0-9])')
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")


class Line(NamedTuple):
    number: int
    cells: list[str]


def read_lines(content: bytes) -> tuple[list[Line], str]:
    """The rows that are not empty, and the delimiter between their cells."""
    lines = re.split(r"\r\n|\r|\n", _decode(content))
    delimiter = _delimiter_of(lines)
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=False
    )
    rows, start = [], 1
    try:
        for cells in reader:
            if sum(map(bool, cells)) > MOST_COLUMNS:
                raise csv.Error(f"there are more than {MOST_COLUMNS} columns")
            if any(tidy := [_tidy(cell) for cell in cells[:MOST_COLUMNS]]):
                rows.append(Line(start, tidy))
            if len(rows) > MOST_ROWS:
                raise csv.Error(f"there are more than {MOST_ROWS:,} rows")
            # A quote left open would swallow the rows below it without a sound.
            if reader.line_num == len(lines) and reader.line_num > start:
                raise csv.Error("a quotation mark is never closed")
            start = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"Line {start}: {error}") from None
    return rows, delimiter


def _decode(content: bytes) -> str:
    if content.startswith(_NOT_TEXT):
        raise UserError("That is not a text file: save the table as CSV")
    text = text_files.decode(content)
    if "\0" in text:
        raise UserError("That is not a text file, or it is cut short: save the table as CSV")
    return text.rstrip("\x1a") + "\n"


def _delimiter_of(lines: list[str]) -> str:
    """The first candidate found on most rows. A comma comes late: dates and numbers have them."""
    rows = [line.strip(" ") for line in lines if line.strip()]
    below_title = rows[1:] or rows
    sample = [_WITHIN_A_CELL.sub("x", row) for row in below_title[-_SAMPLE_LINES:]]
    found = {mark: sum(mark in row for row in sample) for mark in _DELIMITERS}
    enough = max(*found.values(), len(sample) / 2) / 2
    return next((mark for mark, count in found.items() if count > enough), " ")


def _tidy(cell: str) -> str:
    visible = "".join(char for char in cell if unicodedata.category(char) != "Cf")
    return " ".join(visible.split()).removeprefix("=").strip("\"'“”‘’ ")  # noqa: RUF001
