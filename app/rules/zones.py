"""Time zones, as operators and browsers name them."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones, reset_tzpath

_OFFSETS = range(-12 * 60, 14 * 60 + 1)  # minutes east of UTC
_LARGEST_RULE_CHANGE = timedelta(hours=2)

# Read zones from the tzdata package alone: the system's own files can be years old.
reset_tzpath(to=())


def named_zone(name: str) -> ZoneInfo | None:
    """The zone of that name, if there is one."""
    # ZoneInfo treats a name as a path, so only known names reach it.
    return ZoneInfo(name) if name in _zone_names() else None


def reported_zone(report: str) -> tzinfo | None:
    """Read a browser's `Europe/Paris|60`.

    The offset serves when the browser knows a newer name than we do, or a newer rule for the name.
    """
    name, _, minutes = report.partition("|")
    zone = named_zone(name)
    if not re.fullmatch(r"-?[0-9]{1,3}", minutes) or int(minutes) not in _OFFSETS:
        return zone
    offset = timedelta(minutes=int(minutes))
    if zone is None:
        return timezone(offset)
    difference = abs(offset - (datetime.now(zone).utcoffset() or timedelta()))
    return timezone(offset) if timedelta() < difference <= _LARGEST_RULE_CHANGE else zone


@cache
def _zone_names() -> set[str]:
    return available_timezones()
