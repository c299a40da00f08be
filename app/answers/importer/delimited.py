"""Reading a table of delimited text, however a spreadsheet or an editor saved it."""

import csv
import re
from collections.abc import Iterator

from app.answers.importer.cells import tidy
from app.answers.importer.layout import Line, rows_of
from app.answers.importer.rows import MOST_COLUMNS, MOST_ROWS, Row
from app.errors import UserError

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 50
# Quoted text, and a comma between figures: a row with no other comma is not comma-separated.
_WITHIN_A_CELL = re.compile(r'"[^"]*"|(?<=[0-9])(?:st|nd|rd|th)?, ?(?=[0-9])')
# Not `#220`, a spreadsheet's `#N/A`, or the header `#,Date,Word`.
_COMMENT = re.compile(r" *#(?![0-9]+(?![-/0-9])|N/A|[A-Z]+[!?]| *[,;|\t])")
_SPACED_NUMBER = re.compile(r" *# +[0-9]")
_COMMENT_AFTER_ROW = re.compile(r'(?<=[ \t])# [^0-9",;|\t][^"]*$')


def read_rows(lines: list[str]) -> Iterator[Row]:
    lines = _without_comments(lines)
    delimiter = _delimiter_of(lines)
    return rows_of(_split(lines, delimiter), delimiter)


def _without_comments(lines: list[str]) -> list[str]:
    """Each line keeps its place. `# 220 sugar` is a row only where all rows begin that way."""
    with_figures = [line for line in lines if re.search("[0-9]", line)]
    spaced_are_rows = all(line.lstrip().startswith("#") for line in with_figures)

    def uncommented(line: str) -> str:
        if _COMMENT.match(line) and not (spaced_are_rows and _SPACED_NUMBER.match(line)):
            return ""
        row = _COMMENT_AFTER_ROW.sub("", line, count=1)
        return row if re.search("[0-9]", row) else line  # or it is a header: `Wordle # Word`

    return list(map(uncommented, lines))


def _split(lines: list[str], delimiter: str) -> list[Line]:
    """The rows that are not empty."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=False
    )
    rows, start = [], 1
    try:
        for cells in reader:
            if sum(map(bool, cells)) > MOST_COLUMNS:
                raise csv.Error(f"there are more than {MOST_COLUMNS} columns")
            if any(tidied := [tidy(cell) for cell in cells[:MOST_COLUMNS]]):
                rows.append(Line(start, tidied))
            if len(rows) > MOST_ROWS:
                raise csv.Error(f"there are more than {MOST_ROWS:,} rows")
            # A quote left open would swallow the rows below it without a sound.
            if reader.line_num == len(lines) and reader.line_num > start:
                raise csv.Error("a quotation mark is never closed")
            start = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"Line {start}: {error}") from None
    return rows


def _delimiter_of(lines: list[str]) -> str:
    """The first candidate found on most rows. A comma comes late: dates and numbers have them."""
    rows = [line.strip(" ") for line in lines if line.strip()]
    below_title = rows[1:] or rows
    sample = [_WITHIN_A_CELL.sub("x", row) for row in below_title[-_SAMPLE_LINES:]]
    found = {mark: sum(mark in row for row in sample) for mark in _DELIMITERS}
    enough = max(*found.values(), len(sample) / 2) / 2
    return next((mark for mark, count in found.items() if count > enough), " ")
