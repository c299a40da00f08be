"""Making sense of a table of dates or numbers and words."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from app.answers.spreadsheet import Line, read_lines
from app.errors import UserError
from app.rules import days
from app.rules.spellings import Readings, read_date, read_number
from app.rules.words import Word, as_word

DateOrder: TypeAlias = Literal["day-first", "month-first"]

MOST_DAYS_AHEAD = 366
# Where a table has several headings for one thing, the earlier in its list wins.
_HEADINGS = {
    "word": ("solution", "answer", "word", "solutions", "answers", "words"),
    "date": ("date", "printdate", "dates"),
    "number": ("number", "dayssincelaunch", "no", "num", "nr", "#"),
}
_VAGUE_HEADINGS = ("puzzle", "wordle", "day", "game", "id")  # each has been seen over any of them
_MOST_TITLE_LINES = 20
_MOST_FAULTS_NAMED = 3
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SERIAL_DATES = range(40_000, 80_000)


class Entry(NamedTuple):
    line: int
    number: int
    word: Word


class _Fields(NamedTuple):
    line: int
    word: str
    date: str
    number: str


def read_table(content: bytes, newest: int, order: DateOrder | None = None) -> list[Entry]:
    """Every row of the table, or a UserError that names the lines that are wrong."""
    rows = list(_fields_of(*read_lines(content)))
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


def _fields_of(lines: list[Line], delimiter: str) -> Iterator[_Fields]:
    """Skip titles and comments, follow a header if there is one, and go by looks if not."""
    header: list[str] = []
    for line in lines[_first_table_line(lines, delimiter) :]:
        cells = _rejoin(line.cells, delimiter, len(header))
        if _is_header(cells):
            header = [_heading(cell) for cell in cells]
        elif not re.match(r"# [^0-9]", " ".join(cells)):  # a comment, which #N/A is not
            yield _pick(line.number, cells, header)


def _first_table_line(lines: list[Line], delimiter: str) -> int:
    """The header; or else the first line that is meant as a row, even if it is a faulty one."""
    top = [_rejoin(line.cells, delimiter, 0) for line in lines[:_MOST_TITLE_LINES]]
    starts = chain(
        (place for place, cells in enumerate(top) if _is_header(cells)),
        (place for place, cells in enumerate(top) if _looks_like_a_row(cells)),
    )
    return next(starts, len(top))


def _looks_like_a_row(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    if any(re.fullmatch(r"[0-9]+([-/.])[0-9]+\1[0-9]+", cell) for cell in filled[:1]):
        return True
    return len(filled) > 1 and _has_key(filled) and any(len(cell) <= 6 for cell in filled)


def _heading(cell: str) -> str:
    plain = re.sub(r"\(.*\)|[^a-z#]", "", cell.lower())
    return re.sub(r"^(wordle|puzzle|game|official)(?=.)", "", plain)


def _is_header(cells: list[str]) -> bool:
    names = {_heading(cell) for cell in cells}
    keys = {*_HEADINGS["date"], *_HEADINGS["number"], *_VAGUE_HEADINGS}
    has_word = bool(names & {*_HEADINGS["word"], "wordle"})
    return has_word and bool(names & keys) and len(names - {""}) > 1 and not _has_key(cells)


def _has_key(cells: list[str]) -> bool:
    return any(_is_date(cell) or read_number(cell) is not None for cell in cells)


def _rejoin(cells: list[str], delimiter: str, width: int) -> list[str]:
    """Mend `#1,234` and `January 25, 2022` where they were typed unquoted and so split."""
    if delimiter not in ", " or len(cells) <= width:
        return cells
    for span in (4, 3, 2):
        for start in range(len(cells) - span + 1):
            pieces = cells[start : start + span]
            whole = delimiter.join(pieces)
            if all(pieces) and (_is_date(whole) or read_number(whole) is not None):
                mended = [*cells[:start], whole, *cells[start + span :]]
                return _rejoin(mended, delimiter, width)
    return cells


def _pick(line: int, cells: list[str], header: list[str]) -> _Fields:
    named = dict(zip(header, cells, strict=False))
    found = {
        field: next((named.get(name, "") for name in names if name in header), None)
        for field, names in _HEADINGS.items()
    }
    # The feed's own `id` is not the puzzle number, so it counts only where nothing else does.
    vague = _VAGUE_HEADINGS[:-1] if {*header} - {"id", *_HEADINGS["word"]} else _VAGUE_HEADINGS
    loose = [named.get(name, "") for name in vague] if header else cells
    dates = [cell for cell in loose if _is_date(cell)]
    numbers = [cell for cell in loose if cell not in dates and read_number(cell) is not None]
    others = [cell for cell in loose if cell and cell not in dates + numbers]
    if not header:
        _check_plain_row(line, dates, numbers, others)
    words = [cell for cell in others if as_word(cell)] or others
    guessed = {"word": words, "date": dates, "number": numbers}
    return _Fields(line, *(found[field] or next(iter(guessed[field]), "") for field in _HEADINGS))


def _check_plain_row(line: int, dates: list[str], numbers: list[str], others: list[str]) -> None:
    """With no header, a cell that could be two things, or is a broken date, can't be passed by."""
    if len(dates) > 1 or len(numbers) > 1 or len(list(filter(as_word, others))) > 1:
        raise UserError(f"Line {line}: can't tell the columns apart; add a header: date,word")
    for cell in others:
        if len(others) > 1 and re.search(r"[0-9]{2}", cell):
            raise UserError(f"Line {line}: {cell[:40]!r} is not a date or a puzzle number")


def _is_date(cell: str) -> bool:
    return bool(_readings(cell).dates)


def _readings(cell: str) -> Readings:
    if (serial := read_number(cell)) is not None and serial in _SERIAL_DATES:
        day = _SPREADSHEET_EPOCH + timedelta(days=serial)
        return Readings(day, day)
    return read_date(cell)


def _evident_order(rows: list[_Fields]) -> DateOrder | None:
    """25/01/2022 shows how the same file means 03/04/2022, unless another row disagrees."""
    readings = [_readings(row.date) for row in rows]
    day_first = any(each.day_first and not each.month_first for each in readings)
    month_first = any(each.month_first and not each.day_first for each in readings)
    if day_first == month_first:
        return None
    return "day-first" if day_first else "month-first"


def _number_of(row: _Fields, order: DateOrder | None, newest: int) -> int:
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
    readings = _readings(text)
    numbers = [days.number_of(day) for day in readings.dates]
    if not numbers:
        raise UserError(f"{text[:40]!r} is not a date")
    if stated is not None:
        if stated not in numbers:
            meant = " or ".join(f"#{number}" for number in numbers)
            raise UserError(f"#{stated} contradicts its date: {text} is {meant}")
        return stated
    if len(numbers) == 1:
        return numbers[0]
    chosen = {"day-first": readings.day_first, "month-first": readings.month_first}.get(order or "")
    if chosen is None:
        raise UserError(
            f"{text} is ambiguous: {readings.day_first} or {readings.month_first}?"
            " Add --dates day-first or --dates month-first"
        )
    return days.number_of(chosen)


def _word_of(row: _Fields) -> Word:
    if (word := as_word(row.word)) is None:
        problem = f"{row.word[:40]!r} is not a word of five letters a-z"
        raise UserError(problem if row.word else "there is no word")
    return word
