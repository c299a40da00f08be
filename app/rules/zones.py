"""Time zones, as operators and browsers name them."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_OFFSETS = range(-12 * 60, 14 * 60 + 1)  # minutes east of UTC


def named_zone(name: str) -> ZoneInfo | None:
    """The zone of that name, if there is one."""
    # ZoneInfo treats a name as a path, so only known names reach it.
    return ZoneInfo(name) if name in _zone_names() else None


def reported_zone(report: str) -> tzinfo | None:
    """Read a browser's `Europe/Paris|60`. The offset serves when the name is newer than we are."""
    name, _, minutes = report.partition("|")
    if zone := named_zone(name):
        return zone
    if re.fullmatch(r"-?[0-9]{1,3}", minutes) and int(minutes) in _OFFSETS:
        return timezone(timedelta(minutes=int(minutes)))
    return None


@cache
def _zone_names() -> set[str]:
    return available_timezones()
