"""Reading a table of dates or numbers and words into entries, or naming its faulty lines."""

from typing import Literal, NamedTuple, TypeAlias

from app.answers.importer.cells import date_readings
from app.answers.importer.layout import Fields, fields_of
from app.answers.importer.spreadsheet import read_lines
from app.errors import UserError
from app.rules import days
from app.rules.spellings import read_number
from app.rules.words import Word, as_word

DateOrder: TypeAlias = Literal["day-first", "month-first"]

MOST_DAYS_AHEAD = 366
_MOST_FAULTS_NAMED = 3


class Entry(NamedTuple):
    line: int
    number: int
    word: Word


def read_table(content: bytes, newest: int, order: DateOrder | None = None) -> list[Entry]:
    """Every row of the table, or a UserError that names the lines that are wrong."""
    rows = list(fields_of(*read_lines(content)))
    if not rows:
        raise UserError("The file has no rows with a date or a number, and a word")
    order = order or _evident_order(rows)
    entries: dict[int, Entry] = {}
    faults = []
    for row in rows:
        try:
            entry = Entry(row.line, _number_of(row, order, newest), _word_of(row))
            if (earlier := entries.setdefault(entry.number, entry)).word != entry.word:
                raise UserError(f"#{entry.number} has a different word on line {earlier.line}")
        except UserError as problem:
            faults.append(f"Line {row.line}: {problem}")
    if faults:
        more = len(faults) - _MOST_FAULTS_NAMED
        raise UserError(
            "; ".join(faults[:_MOST_FAULTS_NAMED] + [f"and {more:,} more"] * (more > 0))
        )
    return list(entries.values())


def _evident_order(rows: list[Fields]) -> DateOrder | None:
    """25/01/2022 shows how the same file means 03/04/2022, unless another row disagrees."""
    readings = [date_readings(row.date) for row in rows]
    day_first = any(each.day_first and not each.month_first for each in readings)
    month_first = any(each.month_first and not each.day_first for each in readings)
    if day_first == month_first:
        return None
    return "day-first" if day_first else "month-first"


def _number_of(row: Fields, order: DateOrder | None, newest: int) -> int:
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


def _word_of(row: Fields) -> Word:
    if (word := as_word(row.word)) is None:
        problem = f"{row.word[:40]!r} is not a word of five letters a-z"
        raise UserError(problem if row.word else "there is no word")
    return word
