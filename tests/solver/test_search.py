from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules import hard_mode
from app.rules.colours import ALL_CORRECT, Row, score
from app.solver import search
from app.solver.lexicon import Lexicon, load
from app.solver.options import LexiconName
from app.solver.position import Position

WORDS = ["batch", "catch", "hatch", "latch", "match", "patch", "blimp", "champ", "cloth"]
WASTED = Row("fuzzy", "-----")


def exhaustive(guess, odds, rows, hard):
    """The weight lost and the weighted guesses, with every later guess tried."""
    groups = defaultdict(dict)
    for word, weight in odds.items():
        groups[score(guess, word)][word] = weight
    groups.pop(ALL_CORRECT, None)
    lost, guesses = 0, sum(odds.values())
    for colours, group in groups.items():
        after = [*rows, Row(guess, colours)]
        legal = [word for word in WORDS if not (hard and hard_mode.violation(word, after))]
        outcomes = (exhaustive(word, group, after, hard) for word in legal)
        more_lost, more_guesses = min(outcomes) if len(after) < 6 else (sum(group.values()), 0)
        lost, guesses = lost + more_lost, guesses + more_guesses
    return lost, guesses


@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    odds=st.dictionaries(st.sampled_from(WORDS), st.sampled_from([3, 10, 100]), min_size=3),
    wasted=st.integers(3, 4),
    hard=st.booleans(),
)
def test_the_search_matches_trying_everything_on_a_small_list(odds, wasted, hard):
    rows = [WASTED] * wasted
    position = Position.of(Lexicon("small", WORDS, odds), rows, hard=hard)
    lost, guesses = min(exhaustive(word, odds, rows, hard) for word in WORDS)
    total = sum(odds.values())

    (best,) = search.rank(position, 1)

    assert exhaustive(best, odds, rows, hard) == (lost, guesses)
    assert search.outlooks(position, [best], search.THOROUGH) == [
        pytest.approx((lost / total, guesses / total))
    ]


def test_it_gives_up_a_probable_win_to_be_sure_of_not_losing():
    lexicon = Lexicon("small", WORDS, {"batch": 100, "latch": 3, "match": 3})

    assert list(search.rank(Position.of(lexicon, [WASTED] * 3), 1)) == ["batch"]
    assert list(search.rank(Position.of(lexicon, [WASTED] * 4), 1)) == ["blimp"]


def test_a_search_that_runs_out_of_work_falls_back_on_its_estimates():
    position = Position.of(load(LexiconName.OFFICIAL), [Row("qajaq", "-----")])

    assert search.outlooks(position, ["trine"], search.THOROUGH) is None
    assert tuple(search.rank(position, 5)) == search.promising(position)[:5]
