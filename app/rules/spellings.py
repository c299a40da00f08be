"""Dates and puzzle numbers, as people write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import NamedTuple

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_TIME = r"[t ][0-9]{1,2}:[0-9:.]+ ?(?:[ap]m)? ?(?:z|utc|[+-][0-9:]{4,5})?$"
_ORDINAL = r"(?<=[0-9])(?:st|nd|rd|th)\b|\bof\b|\bthe\b"
_NUMBER = re.compile(
    r"(?:(?:wordle|puzzle|day) ?)?(?:#|no\.?|number)? ?"
    r"(?P<digits>[0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6})(?:[.,]00?)?"
    r"(?: [1-6x]/6\*?.*)?"  # the rest of a pasted result
)
_LONGEST = 200


class Readings(NamedTuple):
    """What a date means to a day-first and to a month-first reader; None where it can't be."""

    day_first: date | None
    month_first: date | None

    @property
    def dates(self) -> list[date]:
        """The distinct meanings: none, one, or two if it is ambiguous."""
        return sorted({day for day in self if day})


def read_number(text: str) -> int | None:
    """The puzzle number in `220`, `#1,234` or `Wordle 1234`."""
    match = _NUMBER.fullmatch(_plain(text))
    return int(re.sub(r"\D", "", match["digits"])) if match else None


def read_date(text: str) -> Readings:
    """The meanings of `2022-01-25`, `25 Jan 2022`, `January 25th, 2022`, `03/04/22` and so on."""
    text = re.sub(f"{_WEEKDAY}|{_ORDINAL}", " ", re.sub(_TIME, "", _plain(text)))
    if re.fullmatch(r"20[0-9]{6}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    parts = re.findall(r"[a-z]+|[0-9]+|[^\s,./'’\u2010–−-]", text)
    if len(parts) != 3:
        return Readings(None, None)
    first, second, third = parts
    if first.isdigit() and len(first) == 4:
        day = _date(first, second, third)
        return Readings(day, day)
    if first.isalpha() or second.isalpha():
        day = _date(third, second, first) or _date(third, first, second)
        return Readings(day, day)
    return Readings(_date(third, second, first), _date(third, first, second))


def _plain(text: str) -> str:
    """Lower case, with ordinary digits and single ordinary spaces."""
    return " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).lower().split())


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2 or not (year + month + day).isascii():
        return None
    for number, name in enumerate(_MONTHS, 1):
        if len(month) >= 3 and name.startswith(month):
            month = str(number)
    with suppress(ValueError, OverflowError):
        return date(int(year if len(year) == 4 else f"20{year}"), int(month), int(day))
    return None
