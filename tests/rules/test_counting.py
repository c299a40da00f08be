from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.counting import Entry, Source, what_counts
from app.rules.editions import Edition
from app.rules.status import Status

TODAY = 1000
STAND_IN = {"edition": Edition.ORIGINAL, "stand_in": True}
BY_CHOICE = {"edition": Edition.ORIGINAL, "daily": False}
BROUGHT = {"source": Source.BROUGHT}
WON, LOST, PLAYING = {"status": Status.WON}, {"status": Status.LOST}, {"status": Status.PLAYING}
MARKED = {"source": Source.MARKED, "status": None}


def in_turn(*changes):
    """Daily games of today's puzzle, a minute apart."""
    start = datetime(2024, 3, 15, tzinfo=UTC)
    return [
        Entry(place, TODAY, None, 4, start + timedelta(minutes=place), daily=True)._replace(**each)
        for place, each in enumerate(changes)
    ]


@pytest.mark.parametrize(
    ("games", "dates_result", "in_the_record", "streak"),
    [
        pytest.param([PLAYING, WON], 1, [1], 2, id="a guess left on a laptop, a win on a phone"),
        pytest.param([LOST | STAND_IN, WON], 0, [0, 1], 0, id="a lost stand-in, then the official"),
        pytest.param([LOST, WON | BY_CHOICE], 0, [0, 1], 0, id="a loss, then the original"),
        pytest.param([LOST, WON | STAND_IN], 0, [0, 1], 0, id="whatever the form claimed"),
        pytest.param([WON | STAND_IN], 0, [0], 2, id="a won stand-in"),
        pytest.param([WON | BROUGHT, WON], 0, [0], 2, id="a brought result, then a win here"),
        pytest.param([LOST | BROUGHT, WON | STAND_IN], 0, [0], 0, id="brought, then a stand-in"),
        pytest.param([LOST, WON | BROUGHT], 0, [0], 0, id="a game here, then a brought result"),
        pytest.param([PLAYING, WON | BROUGHT], 1, [1], 2, id="brought beside an unfinished game"),
        pytest.param([LOST, WON], 0, [0], 0, id="a replay"),
        pytest.param([WON | {"daily": False}], 0, [0], 1, id="won on another day"),
        pytest.param([WON | BY_CHOICE], None, [0], 1, id="only the original, by choice"),
        pytest.param([MARKED], None, [], 1, id="a marked day"),
        pytest.param([MARKED, WON], 1, [1], 2, id="a marked day, then a win here"),
    ],
)
def test_what_counts(games, dates_result, in_the_record, streak):
    *today, yesterday = in_turn(*games, WON | {"number": TODAY - 1})
    counted = what_counts([yesterday, *today])
    assert counted.by_date.get(TODAY) == (None if dates_result is None else today[dates_result])
    assert set(counted.by_puzzle.values()) == {yesterday, *(today[n] for n in in_the_record)}
    assert counted.streaks(TODAY).current == streak


kinds = st.sampled_from([{}, STAND_IN, BY_CHOICE, BROUGHT])
games = st.builds(lambda kind, end: kind | end, kinds, st.sampled_from([WON, LOST, PLAYING]))


@given(st.lists(games, max_size=8), st.randoms())
def test_neither_the_order_given_nor_a_later_game_changes_a_result(changes, random):
    entries = in_turn(*changes)
    counted = what_counts(random.sample(entries, len(entries)))
    assert counted == what_counts(entry for entry in entries if entry.finished)
    assert what_counts(entries[:-1]).by_date.items() <= counted.by_date.items()
    for entry in entries:
        if entry.finished:
            assert counted.is_replay(entry) == (entry not in counted.by_puzzle.values())
