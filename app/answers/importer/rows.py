"""Finding the word, the date and the number among the cells of one row, in any format."""

import re
from typing import NamedTuple

from app.answers.importer.cells import HEADINGS, VAGUE_HEADINGS, Kind, as_heading, bare, kind_of
from app.errors import UserError

MOST_ROWS, MOST_COLUMNS = 10_000, 100


class Row(NamedTuple):
    """What a reader found, still as text and not yet checked."""

    place: str  # such as "Line 3" or "Record 3"
    word: str
    date: str
    number: str


def read_header(place: str, cells: list[str]) -> list[str]:
    header = list(map(as_heading, cells))
    for names in HEADINGS.values():
        if twice := next((name for name in names if header.count(name) > 1), None):
            raise UserError(f"{place}: two columns are headed {twice!r}; keep one of each")
    return header


def pick(place: str, cells: list[str], header: list[str]) -> Row:
    """Follow the header where it names a field, and go by the cells' looks where it doesn't."""
    named = dict(zip(header, cells, strict=False))
    # The feed's own `id` is not the puzzle number, so it counts only where nothing else does.
    vague = VAGUE_HEADINGS[:-1] if {*header} - {"id", *HEADINGS["word"]} else VAGUE_HEADINGS
    loose: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    for cell in filter(None, map(named.get, vague) if header else cells):
        loose[kind_of(cell)].append(cell)
    if not header:
        _check_plain_row(place, loose)

    def find(field: str, by_looks: list[str]) -> str:
        headed = next((named.get(name) for name in HEADINGS[field] if name in header), None)
        return bare(headed or next(iter(by_looks), ""))

    return Row(
        place=place,
        word=find("word", loose[Kind.WORD] + loose[Kind.OTHER]),
        date=find("date", loose[Kind.DATE] + loose[Kind.DAY_AND_MONTH]),
        number=find("number", loose[Kind.NUMBER]),
    )


def _check_plain_row(place: str, cells: dict[Kind, list[str]]) -> None:
    """With no header, a cell that could be two things, or is a broken date, can't be passed by."""
    if any(len(cells[kind]) > 1 for kind in Kind if kind != Kind.OTHER):
        raise UserError(f"{place}: can't tell the columns apart; add a header: date,word")
    for cell in cells[Kind.OTHER]:
        if len(cells[Kind.WORD] + cells[Kind.OTHER]) > 1 and re.search(r"[0-9]{2}", cell):
            raise UserError(f"{place}: {cell[:40]!r} is not a date or a puzzle number")
