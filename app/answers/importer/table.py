"""Reading a table of dates or numbers and words into entries, or naming its faulty lines."""

import re
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from app import text_files
from app.answers.importer import delimited, json_records, markdown
from app.answers.importer.cells import date_readings, falls_on, is_day_and_month
from app.answers.importer.rows import MOST_ROWS, Row
from app.errors import UserError
from app.rules import days
from app.rules.spellings import read_number
from app.rules.words import Word, as_word

DateOrder: TypeAlias = Literal["day-first", "month-first"]

MOST_DAYS_AHEAD = 366
MOST_LINES = 100_000
_MOST_FAULTS_NAMED = 3
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around a table copied from a web page
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")


class Entry(NamedTuple):
    place: str
    number: int
    word: Word


def read_table(content: bytes, newest: int, order: DateOrder | None = None) -> list[Entry]:
    """Every row of the table, or a UserError that names the lines that are wrong."""
    rows = _rows_in(_decode(content))
    if not rows:
        raise UserError("The file has no rows with a date or a number, and a word")
    order = order or _evident_order(rows)
    entries: dict[int, Entry] = {}
    faults = []
    for row in rows:
        try:
            entry = entry_of(row, newest, order)
            if (earlier := entries.setdefault(entry.number, entry)).word != entry.word:
                raise UserError(f"#{entry.number} has a different word on {earlier.place.lower()}")
        except UserError as problem:
            faults.append(f"{row.place}: {problem}")
    if faults:
        more = len(faults) - _MOST_FAULTS_NAMED
        raise UserError(
            "; ".join(faults[:_MOST_FAULTS_NAMED] + [f"and {more:,} more"] * (more > 0))
        )
    return list(entries.values())


def entry_of(row: Row, newest: int, order: DateOrder | None = None) -> Entry:
    """The one check that every row passes, whatever it was read from."""
    return Entry(place=row.place, number=_number_of(row, order, newest), word=_word_of(row))


def _decode(content: bytes) -> str:
    if content.startswith(_NOT_TEXT):
        raise UserError("That is not a text file: save the table as CSV")
    text = text_files.decode(content)
    if "\0" in text:
        raise UserError("That is not a text file, or it is cut short: save the table as CSV")
    return text.rstrip("\x1a") + "\n"


def _rows_in(text: str) -> list[Row]:
    text = _CODE_FENCE.sub("", re.sub(r"\r\n?", "\n", text))
    lines = text.split("\n")
    if json_records.is_json(text):
        found = json_records.read_rows(text)
    elif len(lines) > MOST_LINES:
        raise UserError(f"The file has more than {MOST_LINES:,} lines")
    elif markdown.is_markdown(lines):
        found = markdown.read_rows(lines)
    else:
        found = delimited.read_rows(lines)
    rows = list(islice(found, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise UserError(f"{rows[-1].place}: there are more than {MOST_ROWS:,} rows")
    return rows


def _evident_order(rows: list[Row]) -> DateOrder | None:
    """25/01/2022 shows how the same file means 03/04/2022, unless another row disagrees."""
    readings = [date_readings(row.date) for row in rows]
    day_first = any(each.day_first and not each.month_first for each in readings)
    month_first = any(each.month_first and not each.day_first for each in readings)
    if day_first == month_first:
        return None
    return "day-first" if day_first else "month-first"


def _number_of(row: Row, order: DateOrder | None, newest: int) -> int:
    number = read_number(row.number)
    if row.number and number is None:
        raise UserError(f"{row.number[:40]!r} is not a puzzle number")
    if row.date:
        number = _number_of_date(row.date, number, order)
    if number is None:
        raise UserError("there is no date or puzzle number")
    if number < 0:
        raise UserError(f"{row.date} is before the first puzzle, {days.FIRST_DATE}")
    if number > newest + MOST_DAYS_AHEAD:
        raise UserError(f"{row.date or row.number} is more than a year away")
    return number


def _number_of_date(text: str, stated: int | None, order: DateOrder | None) -> int:
    readings = date_readings(text)
    numbers = [days.number_of(day) for day in readings.dates]
    if not numbers and is_day_and_month(text):
        return _number_beside(text, stated)
    if not numbers:
        raise UserError(f"{text[:40]!r} is not a date")
    if stated is not None:
        if stated not in numbers:
            meant = " or ".join(f"#{number}" for number in numbers)
            raise UserError(f"#{stated} contradicts its date: {text} is {meant}")
        return stated
    if order:
        chosen = readings.day_first if order == "day-first" else readings.month_first
        if chosen is None:
            raise UserError(f"{text} is not a {order} date")
        return days.number_of(chosen)
    if len(numbers) > 1:
        raise UserError(
            f"{text} is ambiguous: {readings.day_first} or {readings.month_first}?"
            " Add --dates day-first or --dates month-first"
        )
    return numbers[0]


def _number_beside(day_and_month: str, stated: int | None) -> int:
    if stated is None:
        raise UserError(f"{day_and_month} has no year, and no puzzle number beside it")
    if not falls_on(day_and_month, stated):
        raise UserError(f"#{stated} is {days.date_of(stated)}, which contradicts {day_and_month}")
    return stated


def _word_of(row: Row) -> Word:
    if (word := as_word(row.word)) is None:
        problem = f"{row.word[:40]!r} is not a word of five letters a-z"
        raise UserError(problem if row.word else "there is no word")
    return word
