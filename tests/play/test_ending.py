import pytest

from tests.support.moments import TODAY, at
from tests.support.player import SUGAR

pytestmark = pytest.mark.only_on("sqlite")


def marks(page):
    return [mark.text for mark in page.soup.select("#ending .mark")]


def test_the_card_has_the_score_three_actions_and_a_way_to_look_the_word_up(player):
    page = player.play(SUGAR, "crane", "sugar")
    actions = [" ".join(action.text.split()) for action in page.soup.select(".onward .button")]
    assert actions == ["Next unplayed 26 Jan 2022", "Share", "Review your game"]
    assert (page.soup.select_one(".score").text, marks(page)) == ("2/6", [])
    assert page.link("Look up SUGAR") == "https://en.wiktionary.org/wiki/sugar#English"


def test_hard_mode_hints_and_a_replay_are_marked(player):
    won = player.play(SUGAR, "sugar")
    player.post("/settings", hard_mode="on")
    again = player.open(won.link("Play again"))
    player.post(f"{SUGAR}/suggestions", method="frequency", **again.fields)
    assert marks(player.play(SUGAR, "sugar")) == ["Hard mode", "With hints", "Replay"]


def test_with_every_day_played_the_main_button_still_leads_somewhere(player, clock):
    clock.move_to(at(0))
    assert player.open(player.win(0).soup.find(id="next-puzzle")["href"]).status == 200


def test_only_todays_ending_counts_down(player):
    pages = [player.open("/"), player.win(TODAY - 1), player.win(TODAY)]
    assert [bool(page.soup.select("[data-countdown]")) for page in pages] == [False, False, True]
