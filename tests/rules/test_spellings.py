from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.spellings import read_date, read_number


@pytest.mark.parametrize(
    "text",
    [
        *("2022-01-25", "2022/1/25", "20220125", "25 Jan 2022", "January 25, 2022", "25-Jan-22"),
        *("Tue, 25th of January 2022", "25.01.2022", "1/25/22", "Jan. 25th, 2022", "2022‑01‑25"),
        *(
            "2022-01-25T00:00:00Z",
            "1/25/2022 12:00:00 AM",
            "２０２２-０１-２５",
            " 25\xa0JAN 2022 ",
        ),
    ],
)
def test_dates_are_read_as_people_write_them(text):
    assert read_date(text).dates == [date(2022, 1, 25)]


def test_an_ambiguous_date_has_two_readings():
    assert read_date("03/04/2022") == (date(2022, 4, 3), date(2022, 3, 4))
    assert read_date("04/04/2022").dates == [date(2022, 4, 4)]


@pytest.mark.parametrize("text", ["", "220", "Jan 2022", "30 Feb 2022", "2022-13-01", "1/2/3/2022"])
def test_what_is_not_a_date_has_no_reading(text):
    assert read_date(text).dates == []


@pytest.mark.parametrize(
    "text",
    ["1234", "#1,234", "Wordle 1234", "wordle #1.234", "No. 1 234", "1234.0", "Wordle 1,234 4/6*"],
)
def test_numbers_are_read_as_people_write_them(text):
    assert read_number(text) == 1234


@pytest.mark.parametrize("text", ["", "#", "-1", "12.5", "1,23", "9" * 5000, "2022-01-25"])
def test_what_is_not_a_number_is_none(text):
    assert read_number(text) is None


@given(
    st.dates(date(2021, 1, 1), date(2099, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d %b %Y", "%A, %B %d, %Y", "%d/%m/%Y", "%m/%d/%y"]),
)
def test_the_date_that_was_written_is_among_the_readings(day, layout):
    assert day in read_date(day.strftime(layout)).dates
