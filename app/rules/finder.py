"""The field that takes a date or a number."""

import re
from datetime import date

from app.errors import UserError
from app.rules import days
from app.rules.spellings import read_date, read_number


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
    """The first day of a month written as `January 2022`."""
    named = re.fullmatch(r"[a-z]{3,}\.?,? +[0-9]{4}", typed.strip(), re.IGNORECASE)
    return read_date(f"1 {typed}").day_first if named else None


def _meanings(typed: str, today: int) -> list[int]:
    named = {"today": today, "yesterday": today - 1}
    if (number := named.get(typed.strip().lower(), read_number(typed))) is not None:
        return [number]
    if dates := read_date(typed).dates:
        return [days.number_of(day) for day in dates]
    # With no year, people mean the last time that the date came round.
    this_year = days.date_of(today).year
    for year in (this_year, this_year - 1):
        numbers = [days.number_of(day) for day in read_date(f"{typed} {year}").dates]
        if past := [number for number in numbers if number <= today]:
            return past
    return []
