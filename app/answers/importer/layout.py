"""Telling an imported table's title, header and rows apart, and finding each row's fields."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from app.answers.importer.cells import (
    HEADINGS,
    VAGUE_HEADINGS,
    Kind,
    as_heading,
    is_header,
    kind_of,
    names_a_puzzle,
)
from app.answers.importer.spreadsheet import Line
from app.errors import UserError

_MOST_TITLE_LINES = 20
_MOST_CELLS_TYPED = 10  # a wider row came from a program, which quotes its cells
_YEAR = re.compile(r"20[2-9][0-9]")


class Fields(NamedTuple):
    line: int
    word: str
    date: str
    number: str


def fields_of(lines: list[Line], delimiter: str) -> Iterator[Fields]:
    """Skip titles and comments, follow a header if there is one, and go by looks if not."""
    # A comment begins "# ", which #N/A and "# 220" don't quite.
    lines = [
        line
        for line in lines
        if not re.match(r"# [^0-9]", " ".join(line.cells)) or is_header(line.cells)
    ]
    header: list[str] = []
    for number, cells in lines[_title_length(lines, delimiter) :]:
        if is_header(cells):
            header = _read_header(number, cells)
        else:
            yield _pick(number, _mended(cells, delimiter, header), header)


def _title_length(lines: list[Line], delimiter: str) -> int:
    top = [_mended(line.cells, delimiter, []) for line in lines[:_MOST_TITLE_LINES]]
    for place, cells in enumerate(top):
        if is_header(cells) or not _is_title(lines[place].number, cells, top[place + 1 :]):
            return place
    return len(top)


def _is_title(line: int, cells: list[str], below: list[list[str]]) -> bool:
    """A faulty row must not pass for a title, and `March, 2026` must not pass for a row."""
    filled = list(filter(None, cells))
    texts = [cell for cell in filled if not re.search("[0-9]", cell)]
    has_figures = any(cell not in texts and not _YEAR.fullmatch(cell) for cell in filled)
    if not has_figures and any(map(_is_word_heading, texts)):
        return True
    alike = _columns_alike(cells, below)
    begins_with_key = len(filled) > 1 and (names_a_puzzle(filled[0]) or filled[0][0].isdigit())
    like_a_row = bool(alike or begins_with_key or (len(filled) > 1 and not below))
    if has_figures and Kind.WORD in _shape(cells):
        if not like_a_row:
            raise UserError(f"Line {line}: this could be a title or a row; mend it or delete it")
        return False
    is_prose = alike < 2 and len(" ".join(texts).split()) > 1
    return is_prose or not like_a_row


def _columns_alike(cells: list[str], below: list[list[str]]) -> int:
    """How many cells are of the same kind as those of the next sound row."""
    shapes = map(_shape, takewhile(lambda row: not is_header(row), below))
    sound = (each for each in shapes if Kind.WORD in each and {Kind.DATE, Kind.NUMBER} & {*each})
    pairs = zip(_shape(cells), next(sound, []), strict=False)
    return sum(one == other != Kind.OTHER for one, other in pairs)


def _shape(cells: list[str]) -> list[Kind]:
    return list(map(kind_of, cells))


def _is_word_heading(cell: str) -> bool:
    return as_heading(cell) in HEADINGS["word"]


def _read_header(line: int, cells: list[str]) -> list[str]:
    header = list(map(as_heading, cells))
    for names in HEADINGS.values():
        if twice := next((name for name in names if header.count(name) > 1), None):
            raise UserError(f"Line {line}: two columns are headed {twice!r}; keep one of each")
    return header


def _mended(cells: list[str], delimiter: str, header: list[str]) -> list[str]:
    """Rejoin `#1,234` and `January 25, 2022` where they were typed unquoted and so split."""
    if delimiter not in ", " or sum(map(bool, cells)) > _MOST_CELLS_TYPED:
        return cells
    for span in (4, 3, 2):
        for start in range(len(cells) - span, -1, -1):  # from the right, since a year comes last
            pieces = cells[start : start + span]
            if all(pieces) and names_a_puzzle(whole := delimiter.join(pieces)):
                joined = [*cells[:start], whole, *cells[start + span :]]
                if len(cells) > len(header) or _surely_split(pieces, joined, header):
                    return _mended(joined, delimiter, header)
    return cells


def _surely_split(pieces: list[str], joined: list[str], header: list[str]) -> bool:
    """In a row that fits its header, plain numbers side by side are columns of their own."""
    first, *rest = pieces
    under_word = (
        cell for name, cell in zip(header, joined, strict=False) if _is_word_heading(name)
    )
    has_word = Kind.WORD in map(kind_of, under_word)
    return has_word and len(rest) == 1 and rest[0].isdigit() and not first.isdigit()


def _pick(line: int, cells: list[str], header: list[str]) -> Fields:
    named = dict(zip(header, cells, strict=False))
    found = {
        field: next((named.get(name, "") for name in names if name in header), None)
        for field, names in HEADINGS.items()
    }
    # The feed's own `id` is not the puzzle number, so it counts only where nothing else does.
    vague = VAGUE_HEADINGS[:-1] if {*header} - {"id", *HEADINGS["word"]} else VAGUE_HEADINGS
    loose: dict[Kind, list[str]] = {kind: [] for kind in Kind}
    for cell in filter(None, map(named.get, vague) if header else cells):
        loose[kind_of(cell)].append(cell)
    if not header:
        _check_plain_row(line, loose)
    words = loose[Kind.WORD] + loose[Kind.OTHER]
    guessed = {"word": words, "date": loose[Kind.DATE], "number": loose[Kind.NUMBER]}
    return Fields(line, *(found[field] or next(iter(guessed[field]), "") for field in HEADINGS))


def _check_plain_row(line: int, cells: dict[Kind, list[str]]) -> None:
    """With no header, a cell that could be two things, or is a broken date, can't be passed by."""
    if any(len(cells[kind]) > 1 for kind in (Kind.DATE, Kind.NUMBER, Kind.WORD)):
        raise UserError(f"Line {line}: can't tell the columns apart; add a header: date,word")
    for cell in cells[Kind.OTHER]:
        if len(cells[Kind.WORD] + cells[Kind.OTHER]) > 1 and re.search(r"[0-9]{2}", cell):
            raise UserError(f"Line {line}: {cell[:40]!r} is not a date or a puzzle number")
