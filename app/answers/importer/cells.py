"""What a cell of an imported table is, going by its looks."""

import re
from datetime import date, timedelta
from enum import Enum, auto

from app.rules.spellings import Readings, read_date, read_number
from app.rules.words import as_word

# Where a table has several headings for one thing, the earlier in its list wins.
HEADINGS = {
    "word": ("solution", "answer", "word", "solutions", "answers", "words"),
    "date": ("date", "printdate", "dates"),
    "number": ("number", "dayssincelaunch", "no", "num", "nr", "#"),
}
VAGUE_HEADINGS = ("puzzle", "wordle", "day", "game", "id")  # each has been seen over any of them
_QUALIFIERS = re.compile(
    r"^(wordle|puzzle|game|official|day(?!s)|daily|todays|release|published|winning)+(?=.)|oftheday$"
)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SERIAL_DATES = range(40_000, 80_000)


class Kind(Enum):
    DATE = auto()
    NUMBER = auto()
    WORD = auto()
    OTHER = auto()


def kind_of(cell: str) -> Kind:
    if date_readings(cell).dates:
        return Kind.DATE
    if read_number(cell) is not None:
        return Kind.NUMBER
    return Kind.WORD if as_word(cell) else Kind.OTHER


def names_a_puzzle(cell: str) -> bool:
    return kind_of(cell) in (Kind.DATE, Kind.NUMBER)


def date_readings(cell: str) -> Readings:
    if (serial := read_number(cell)) is not None and serial in _SERIAL_DATES:
        day = _SPREADSHEET_EPOCH + timedelta(days=serial)
        return Readings(day, day)
    return read_date(cell)


def as_heading(cell: str) -> str:
    """`Puzzle No.` is `no`, and `Word of the day` is `word`."""
    return _QUALIFIERS.sub("", re.sub(r"\(.*\)|[^a-z#]", "", cell.lower()))


def is_header(cells: list[str]) -> bool:
    names = set(map(as_heading, cells)) - {""}
    has_word = names & {*HEADINGS["word"], "wordle"}
    has_key = names & {*HEADINGS["date"], *HEADINGS["number"], *VAGUE_HEADINGS}
    return bool(has_word and has_key) and len(names) > 1 and not any(map(names_a_puzzle, cells))
