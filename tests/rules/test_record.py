import pytest

from app.rules.outcomes import LOSS, Outcomes
from app.rules.streaks import streaks


@pytest.mark.parametrize(
    ("won", "lost", "expected"),
    [
        (set(), set(), (0, 0)),
        ({8, 9, 10}, set(), (3, 3)),
        ({8, 9}, set(), (2, 2)),
        ({7, 8}, set(), (0, 2)),
        ({8, 9}, {10}, (0, 2)),
        ({1, 2, 3, 9, 10}, {8}, (2, 3)),
        ({10, 11}, set(), (2, 2)),
    ],
)
def test_a_streak_lasts_until_a_day_is_lost_or_missed(won, lost, expected):
    assert streaks(won, lost, today=10) == expected


def test_the_average_is_guesses_per_win():
    outcomes = Outcomes.of([(3, 2), (6, 1), (LOSS, 1)])
    assert (outcomes.played, outcomes.win_rate, outcomes.average) == (4, 0.75, 4)
    assert outcomes.share_worse_than(3) == 0.5
    assert Outcomes.of([]).average is None
