"""Telling a delimited table's title, header and rows apart."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from app.answers.importer.cells import (
    HEADINGS,
    Kind,
    as_heading,
    bare,
    falls_on,
    is_header,
    kind_of,
    names_a_puzzle,
)
from app.answers.importer.rows import Row, pick, read_header
from app.errors import UserError
from app.rules import days

_MOST_TITLE_LINES = 20
_MOST_CELLS_TYPED = 10  # a wider row came from a program, which quotes its cells
_YEAR = re.compile(r"20[2-9][0-9]")


class Line(NamedTuple):
    number: int
    cells: list[str]


def rows_of(lines: list[Line], delimiter: str) -> Iterator[Row]:
    """Skip the title, and read each row under the last header above it, if there is one."""
    header: list[str] = []
    for line in lines[_title_length(lines, delimiter) :]:
        place = f"Line {line.number}"
        if is_header(line.cells):
            header = read_header(place, line.cells)
        else:
            yield pick(place, mended(line.cells, delimiter, header), header)


def _title_length(lines: list[Line], delimiter: str) -> int:
    top = [mended(line.cells, delimiter, []) for line in lines[:_MOST_TITLE_LINES]]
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


def mended(cells: list[str], delimiter: str, header: list[str]) -> list[str]:
    """Rejoin `#1,234` and `January 25, 2022` where they were typed unquoted and so split."""
    if delimiter not in ", " or sum(map(bool, cells)) > _MOST_CELLS_TYPED:
        return cells
    for span in (4, 3, 2):
        for start in range(len(cells) - span, -1, -1):  # from the right, since a year comes last
            pieces = cells[start : start + span]
            whole = delimiter.join(pieces)
            if (
                all(pieces)
                and _is_one_value(whole, delimiter)
                and not _is_day_and_its_number(pieces)
            ):
                joined = [*cells[:start], whole, *cells[start + span :]]
                if len(cells) > len(header) or _surely_split(pieces, joined, header):
                    return mended(joined, delimiter, header)
    return cells


def _is_one_value(whole: str, delimiter: str) -> bool:
    """Nobody writes `30,Nov`, so that is two cells."""
    return names_a_puzzle(whole) and (delimiter == " " or kind_of(whole) != Kind.DAY_AND_MONTH)


def _surely_split(pieces: list[str], joined: list[str], header: list[str]) -> bool:
    """In a row that fits its header, plain numbers side by side are columns of their own."""
    first, *rest = pieces
    under_word = (
        cell for name, cell in zip(header, joined, strict=False) if _is_word_heading(name)
    )
    has_word = Kind.WORD in map(kind_of, under_word)
    return has_word and len(rest) == 1 and rest[0].isdigit() and not first.isdigit()


def _is_day_and_its_number(pieces: list[str]) -> bool:
    """`Nov. 30,1990` is #1990 and its date. `Dec 31, 2021` would fit #2021, but is a date."""
    last = bare(pieces[-1])
    if not re.fullmatch("[0-9]{1,4}", last):
        return False
    could_be_a_year = days.FIRST_DATE.year <= int(last) <= days.date_of(int(last)).year
    return not could_be_a_year and falls_on(" ".join(pieces[:-1]), int(last))
