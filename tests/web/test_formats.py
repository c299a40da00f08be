import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.web.formats import percent


@pytest.mark.parametrize(
    ("share", "places", "written"),
    [(429 / 430, 0, "99%"), (1 / 430, 0, "<1%"), (0.99996, 1, "99.9%"), (2 / 3, 0, "67%")],
)
def test_a_share_is_rounded_but_never_to_all_or_none(share, places, written):
    assert percent(share, places) == written


@given(st.integers(0, 5000), st.integers(0, 3))
def test_only_all_is_a_hundred_percent_and_only_none_is_zero(many, few):
    if total := many + few:
        assert (percent(many / total) == "100%") == (few == 0)
        assert (percent(few / total) == "0%") == (few == 0)
