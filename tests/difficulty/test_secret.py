"""Non-interference: words that differ only in what a player may not know give the same pages."""

import pytest

from app.difficulty.levels import level_of, par_of
from app.solver.difficulty import estimate
from tests.support.brought import bring
from tests.support.moments import NOW, TODAY, path
from tests.support.player import Player
from tests.support.site import set_word

pytestmark = pytest.mark.only_on("sqlite")

PAST, STILL_CURRENT = 413, TODAY - 1
GENTLE, TOUGH, TOUGHER = "train", "mummy", "jazzy"
AS_TOUGH = "savvy"


@pytest.fixture
def pages(make_app, new_database, clock):
    """What a player is sent when a puzzle has this word. They have no other puzzle left to play."""

    def pages(number, word, *, brought=None, guesses=()):
        clock.move_to(NOW, tick=False)
        app = make_app(database_url=new_database())
        set_word(app, number, word)
        player = Player(app)
        player.win(0, 3)
        others = dict.fromkeys(set(range(1, TODAY + 1)) - {number}) | {1: 4, 2: 5}
        bring(app, others | (brought or {}))
        player.play(path(number), *guesses)
        addresses = ["/stats", "/stats/progress", "/random/gentle", "/random/tough"]
        replies = map(player.client.get, [*addresses, path(number), f"{path(number)}/ending"])
        return [(reply.status, reply.location, reply.text) for reply in replies]

    return pages


def test_the_words_differ_as_these_tests_need():
    assert par_of(TOUGH) == par_of(AS_TOUGH) < par_of(TOUGHER)
    assert abs(estimate(TOUGH).average - estimate(AS_TOUGH).average) > 0.06
    assert level_of(par_of(GENTLE)) != level_of(par_of(TOUGH)) == level_of(par_of(TOUGHER))


def test_a_brought_result_tells_its_par_and_nothing_finer(pages):
    tough = pages(PAST, TOUGH, brought={PAST: 2})

    assert tough == pages(PAST, AS_TOUGH, brought={PAST: 2})
    assert tough != pages(PAST, TOUGHER, brought={PAST: 2})


def test_an_unplayed_puzzle_tells_its_level_and_nothing_finer(pages):
    tough = pages(PAST, TOUGH)

    assert tough == pages(PAST, TOUGHER)
    assert tough != pages(PAST, GENTLE)


@pytest.mark.parametrize(
    ("number", "state"),
    [
        (STILL_CURRENT, {}),
        (STILL_CURRENT, {"brought": {STILL_CURRENT: 2}}),
        (PAST, {"brought": {PAST: None}}),
        (PAST, {"guesses": ["blood"]}),
    ],
)
def test_a_current_marked_or_unfinished_puzzle_tells_nothing(pages, number, state):
    assert pages(number, GENTLE, **state) == pages(number, TOUGH, **state)
