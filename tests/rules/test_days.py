from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules import days
from app.rules.zones import reported_zone


def test_numbers_count_calendar_days():
    assert days.number_of(date(2021, 6, 19)) == 0
    assert days.date_of(1000) == date(2024, 3, 15)


@given(st.integers(0, 20_000))
def test_a_date_is_current_from_its_first_midnight_on_earth_to_its_last(number):
    begins, ends, tick = days.begins_at(number), days.ends_at(number), timedelta(seconds=1)
    assert ends - begins == timedelta(hours=50)
    assert [days.is_open(number, begins - tick), days.is_open(number, begins)] == [False, True]
    assert days.oldest_current_number(ends - tick) == number
    assert days.oldest_current_number(ends) == number + 1


@pytest.mark.parametrize(
    ("report", "hours"),
    [("Asia/Tokyo|0", 9), ("Asia/Tokyo", 9), ("Mars/Olympus|-300", -5), ("undefined|840", 14)],
)
def test_a_zone_is_known_by_its_name_or_else_by_its_offset(report, hours):
    moment = datetime(2026, 1, 1, tzinfo=UTC).astimezone(reported_zone(report))
    assert moment.utcoffset() == timedelta(hours=hours)


@pytest.mark.parametrize("report", ["", "../../etc/passwd", "America", "x|841", "x|-721", "\0|٣"])
def test_nonsense_is_no_zone(report):
    assert reported_zone(report) is None
