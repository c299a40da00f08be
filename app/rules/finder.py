"""The field that takes a date or a number."""

import re
from datetime import date

from app.errors import UserError
from app.rules import days
from app.rules.spellings import read_date, read_number

_LONGEST = 200
# Not 1.2022 or 1 2022, which are nearer to a puzzle's number than to a month.
_MONTH = re.compile(
    r"(?P<month>[a-z]{3,9}\b|[0-9]{1,2}(?=[-/])|[0-9]{2})[-/., ]{1,3}(?P<year>[0-9]{4})"
    r"|(?P<first_year>[0-9]{4})[-/. ](?P<last_month>[a-z]{3,9}|[0-9]{1,2})",
    re.IGNORECASE,
)
# As in "Wordle #220, 25 January 2022", "Tue 25 Jan 2022 #220" and "Wordle 1,000 🎉 3/6".
_NUMBER_IN_A_HEADING = re.compile(
    r"(?:wordle(?: \(original\))?:? ?#?|#)"
    r"([0-9]{1,3}(?:[,.'’]|\s)[0-9]{3}\b|[0-9]{1,5})(?![0-9/-])",
    re.IGNORECASE,
)


def find(typed: str, today: int) -> list[int]:
    """The puzzle meant; or two, when the text is an ambiguous date and both have a puzzle."""
    numbers, now = _meanings(typed, today), days.now()
    if not numbers:
        raise UserError("That isn’t a date or a puzzle number. Try 25 Jan 2022, or #220.")
    if open_numbers := [number for number in numbers if days.is_open(number, now)]:
        return open_numbers
    raise UserError(days.why_closed(numbers[0], now))


def find_one(typed: str, today: int) -> int:
    """For where there is no asking which is meant."""
    number, *others = find(typed, today)
    if others:
        meant = " or ".join(str(days.date_of(each)) for each in (number, *others))
        raise UserError(f"That date is ambiguous: write {meant}.")
    return number


def month_in(typed: str) -> date | None:
    """The first day of a month written as `January 2022`, `2022-01` or `01/2022`."""
    if match := _MONTH.fullmatch(typed.strip()):
        year, month = match["year"] or match["first_year"], match["month"] or match["last_month"]
        return read_date(f"{year}-{month}-1").day_first
    return None


def _meanings(typed: str, today: int) -> list[int]:
    named = {"today": today, "yesterday": today - 1}
    if (number := named.get(typed.strip().lower(), read_number(typed))) is not None:
        return [number]
    if heading := _NUMBER_IN_A_HEADING.search(typed[:_LONGEST]):
        stated = int(re.sub(r"\D", "", heading[1]))
        rest = typed[: heading.start()] + typed[heading.end() : _LONGEST].partition("·")[0]
        dated = [days.number_of(day) for day in read_date(rest).dates]
        return [stated] if stated in dated else [stated, *dated]
    if dates := read_date(typed).dates:
        return [days.number_of(day) for day in dates]
    return _last_time_round(typed, today)


def _last_time_round(typed: str, today: int) -> list[int]:
    """With no year, people mean the last time that the date came round, however it is read."""
    this_year = days.date_of(today).year
    by_year = [read_date(f"{typed} {year}") for year in range(this_year - 4, this_year + 1)]
    latest = set()
    for reading in zip(*by_year, strict=True):
        numbers = [days.number_of(day) for day in reading if day]
        latest.update([number for number in numbers if number <= today][-1:])
    return sorted(latest)
