"""The day on which a visitor's week begins."""

import calendar
import re
from functools import cache
from importlib.resources import files

from flask import request

# Countries where it isn't Monday, from the Unicode CLDR's week data.
_COUNTRIES = {
    calendar.SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA"
    " MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    calendar.SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
}
_REGION = re.compile(r"[-_]([A-Za-z]{2})(?:$|[-_])")


def first_weekday(zone_report: str) -> int:
    """By the region of the browser's first language, as in en-US, or else by its time zone."""
    region = _REGION.search(next(request.accept_languages.values(), ""))
    zone = zone_report.partition("|")[0]
    country = region[1].upper() if region else _countries_of_zones().get(zone)
    days = (day for day, countries in _COUNTRIES.items() if country in countries.split())
    return next(days, calendar.MONDAY)


def weekday_names(first_weekday: int) -> list[str]:
    return [calendar.day_abbr[day] for day in calendar.Calendar(first_weekday).iterweekdays()]


@cache
def _countries_of_zones() -> dict[str, str]:
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {zone: country for country, _, zone, *_ in rows}
