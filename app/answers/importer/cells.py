"""What a cell of an imported table is, going by its looks."""

import re
import unicodedata
from datetime import date, timedelta
from enum import Enum, auto
from functools import lru_cache

from app.rules import days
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
    r"^(wordle|puzzle|problem|game|official|day(?!s)|daily|todays|release|published|winning)+(?=.)|oftheday$"
)
# A footnote such as `[1]`, or any run of marks such as `*`, `†` or `:`.
_MARKS_AFTER = re.compile(r"(?<=\w)(?: ?[\[(]\^?\w{1,2}[\])]|[^\w]|[¹²³⁴-⁹]){1,8}$")
_LEAP_YEAR = 2024
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SERIAL_DATES = range(40_000, 80_000)


class Kind(Enum):
    DATE = auto()
    DAY_AND_MONTH = auto()
    NUMBER = auto()
    WORD = auto()
    OTHER = auto()


def tidy(cell: str) -> str:
    """Without invisible characters, extra spaces, or the quotes that keep a cell as text."""
    visible = "".join(char for char in cell if unicodedata.category(char) != "Cf")
    return " ".join(visible.split()).removeprefix("=").strip("\"'“”‘’ ")  # noqa: RUF001


def bare(cell: str) -> str:
    """The value alone: `CRANE*` is `CRANE`, and `Game #1990:` is `#1990`."""
    return re.sub(r"(?i)^(game|problem) ?(?=#|no|[0-9])", "", _MARKS_AFTER.sub("", cell))


@lru_cache(maxsize=1024)  # finding a row's fields asks about each cell several times
def kind_of(cell: str) -> Kind:
    value = bare(cell)
    if date_readings(value).dates:
        return Kind.DATE
    if read_number(value) is not None:
        return Kind.NUMBER
    # Only with a month's name, since `3/6` is more likely a score.
    if re.search("[A-Za-z]", value) and is_day_and_month(value):
        return Kind.DAY_AND_MONTH
    return Kind.WORD if as_word(value) else Kind.OTHER


def names_a_puzzle(cell: str) -> bool:
    return kind_of(cell) in (Kind.DATE, Kind.DAY_AND_MONTH, Kind.NUMBER)


def is_day_and_month(cell: str) -> bool:
    """Is it a date but for its year, such as `Nov. 30`?"""
    return bool(read_date(f"{cell} {_LEAP_YEAR}").dates)


def falls_on(day_and_month: str, number: int) -> bool:
    day = days.date_of(number)
    return day in read_date(f"{day_and_month} {day.year}").dates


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
