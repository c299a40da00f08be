"""What is said of one puzzle: in the ending, for a brought result, and by a random choice."""

from datetime import date

import pytest

from app.answers import shipped
from app.difficulty.levels import Level, level_of, par_of
from app.rules import days
from app.solver.difficulty import estimate
from tests.support.brought import bring
from tests.support.moments import TODAY, at, path
from tests.support.player import SUGAR, Page
from tests.support.site import set_word

pytestmark = pytest.mark.only_on("sqlite")  # test_progress.py runs the queries on both


def line(page):
    return " ".join(page.soup.select_one(".estimate").text.split())


def drawn(player, address):
    location = player.client.get(address).location
    return location and days.number_of(date.fromisoformat(location[-10:]))


@pytest.mark.parametrize(
    ("word", "level"), [("mummy", "tough"), ("train", "gentle"), ("whack", "middling")]
)
def test_the_ending_says_how_hard_it_was_and_whom_the_player_beat(app, player, word, level):
    set_word(app, TODAY, word)
    difficulty = estimate(word)

    assert line(player.win(TODAY, 4, word)) == (
        f"A {level} one: regular players take about {difficulty.average:.1f}. "
        f"You beat about {sum(difficulty.players[4:]) / 1000:.0%} of them. (An estimate.)"
    )


def test_a_loss_is_told_how_many_share_it(app, player):
    set_word(app, 220, "foyer")

    assert f"About {estimate('foyer').distribution[6]:.0%} of them lose" in line(player.lose(220))


def test_an_estimate_never_claims_everybody(player):
    assert "You beat about 99% of them" in line(player.win(220, 1))


def test_a_replay_beats_nobody(app, player):
    player.win(220, 5)
    bring(app, {221: 6})

    assert "You beat" not in line(player.play(f"{SUGAR}/again", "sugar"))
    assert "You beat" not in line(player.win(221, 2))


def test_the_original_edition_is_rated_by_its_own_word(player):
    page = player.play(f"{path(413)}?edition=original", "aphid")

    assert par_of("aphid") != par_of("alien")
    assert f"take about {par_of('aphid')}." in line(page)


def test_a_brought_date_tells_its_par_once_it_is_no_longer_todays_anywhere(app, player, clock):
    set_word(app, TODAY - 1, "mummy")
    player.win(0)
    bring(app, {TODAY - 1: 4, TODAY - 2: 4, 220: None})

    def note(number):
        return "".join(par.text for par in player.open(path(number)).soup.select(".par"))

    clock.move_to(at(TODAY, 11, 59))
    assert note(TODAY - 1) == ""
    clock.move_to(at(TODAY, 12))
    assert f"take about {par_of('mummy')} (an estimate)" in note(TODAY - 1)
    unknown_word, only_marked, unplayed = TODAY - 2, 220, 221
    assert note(unknown_word) == note(only_marked) == note(unplayed) == ""


def test_each_of_gentle_and_tough_is_about_a_fifth_of_the_puzzles():
    levels = [level_of(par_of(word)) for word in shipped.history().values()]

    for level in (Level.GENTLE, Level.TOUGH):
        assert 0.15 < levels.count(level) / len(levels) < 0.27


@pytest.mark.parametrize("level", ["gentle", "tough"])
def test_the_calendar_offers_a_random_puzzle_of_each_level(player, level):
    address = player.open("/archive").link(f"{level} one")
    numbers = {drawn(player, address) for _ in range(12)}

    assert len(numbers) > 1
    assert {level_of(par_of(shipped.history()[number])) for number in numbers} == {level}


def test_the_embed_stays_in_its_frame(player):
    assert player.client.get("/embed/random/tough").location.startswith("/embed/20")


def test_a_random_puzzle_is_unplayed_and_never_still_todays_anywhere(app, player, clock):
    for number in (1, 2, 3, TODAY - 1, TODAY):
        set_word(app, number, "mummy")
    player.play(path(1), "crane")
    bring(app, {2: 4} | dict.fromkeys([0, *range(3, TODAY - 1)]))

    assert "No tough puzzle left" in Page(player.client.get("/random/tough")).text
    clock.move_to(at(TODAY, 12))
    assert {drawn(player, "/random/tough") for _ in range(5)} == {TODAY - 1}
