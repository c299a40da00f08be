from datetime import timedelta
from functools import partial

import pytest

from app.groups import limits
from app.rules import days
from tests.support.brought import bring
from tests.support.moments import LAST_SHIPPED, TODAY, path
from tests.support.site import count, query, together


def drawn(app):
    return {number for (number,) in query(app, "SELECT number FROM round_puzzles")}


def main_button(player):
    """Where the ending leads, if a round has taken its main button."""
    button = player.page.soup.find(id="next-puzzle")
    return None if "unplayed" in button.text else button["href"]


def verdict(page):
    return " ".join(page.soup.select_one(".verdict").text.split()).removeprefix("🏆 ")


def test_the_main_button_leads_through_a_round_to_its_winner(player, group):
    dad = group.join("Dad")
    page = group.start_run(220, 222, dad)
    assert (verdict(page), page.link("Begin the round")) == ("Nobody has played yet.", path(220))

    dad.win(221, 3)
    assert main_button(dad) == path(222)
    dad.lose(222)
    assert main_button(dad) == path(220)  # the one that was skipped
    dad.win(220, 2)
    assert main_button(dad) == f"{group.address}/rounds/1"
    dad.win(223)
    assert main_button(dad) is None
    assert verdict(group.scorecard()) == "Dad leads with 9 points."
    assert "Still to finish: Mum" in player.page.text

    for number in (220, 221, 222):
        player.win(number, 3)
    page = group.scorecard()
    assert verdict(page) == "Mum wins with 12 points."
    assert [cell.text for cell in page.soup.select(".scorecard td")] == [*"32333X"]


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("size", [3, 9, 18])
def test_a_draw_is_of_past_official_puzzles(app, player, group, size):
    player.post(f"{group.address}/rounds", size=size)
    assert len(drawn(app)) == size
    assert max(drawn(app)) <= LAST_SHIPPED


def test_a_draw_leaves_out_whatever_any_member_has_played(app, player, group):
    player.win(10)
    player.play(path(11), "xylyl")
    group.join("Dad")
    left = {10, 11, 12, 13, 14, TODAY - 2, TODAY - 1, TODAY}  # the last two are current somewhere
    bring(app, dict.fromkeys(set(range(TODAY)) - left) | {12: 4})

    refusal = player.post(f"{group.address}/rounds", size=9)
    assert (refusal.status, "has 3 such puzzles left" in refusal.text) == (422, True)
    player.post(f"{group.address}/rounds", size=3)
    assert drawn(app) == {13, 14, TODAY - 2}


@pytest.mark.only_on("sqlite")
def test_a_round_past_the_limits_is_refused_with_the_reason(app, player, group, monkeypatch):
    refusals = {
        "has 3, 9 or 18 puzzles": player.post(f"{group.address}/rounds", size=4),
        "needs a first and a last date": player.post(f"{group.address}/rounds", to="soon"),
        "can have 31 dates; that has 32": group.start_run(220, 251),
        "isn’t out yet": group.start_run(TODAY, TODAY + 1),
        "no puzzle that early": group.start_run(-1, 3),
    }
    monkeypatch.setattr(limits, "ROUNDS", 0)
    refusals["can keep 0 rounds"] = group.start_run(220, 221)
    for reason, page in refusals.items():
        assert (page.status, reason in page.text) == (422, True)
    assert count(app, "rounds") == 0


def test_members_who_start_a_round_at_once_all_get_the_same_one(app, player, group):
    members = [player, group.join("Dad"), group.join("Gran")]
    pages = together(*(partial(each.post, f"{group.address}/rounds", size=3) for each in members))
    assert {page.response.request.path for page in pages} == {f"{group.address}/rounds/1"}
    assert sum("has already been started" in page.text for page in pages) == 2
    assert (count(app, "rounds"), len(drawn(app))) == (1, 3)


def test_scores_from_before_count_and_a_form_sent_twice_starts_one_round(app, player, group):
    player.win(220, 4)
    group.join("Dad")
    bring(app, {220: 4})
    for _ in range(2):
        page = group.start_run(220, 220, after=0)
    assert (verdict(page), count(app, "rounds")) == ("Mum and Dad share the win with 3 points.", 1)


def test_a_newcomer_plays_a_round_under_way_and_does_not_reopen_a_finished_one(player, group):
    group.start_run(220, 220)
    player.win(220, 4)
    dad, gran = group.join("Dad"), group.join("Gran")
    dad.win(220, 3)
    assert verdict(group.scorecard()) == "Dad leads with 4 points."
    gran.lose(220)

    late = group.join("Uncle")
    late.win(220, 1)
    assert main_button(late) is None
    assert verdict(group.scorecard(viewer=late)) == "Dad wins with 4 points."
    assert "over before you joined" in late.page.text


def test_a_round_that_is_ended_early_is_kept_as_it_stood(player, group):
    dad, gran = group.join("Dad"), group.join("Gran")
    group.start_run(220, 221, dad)
    player.win(220, 6)
    assert gran.post(f"{group.address}/rounds/1/end").status == 403
    assert "before everyone had finished" in dad.post(f"{group.address}/rounds/1/end").text

    gran.win(220, 1)
    assert main_button(gran) is None
    assert verdict(group.start_run(220, 222, gran)) == "Gran leads with 6 points."
    assert verdict(group.scorecard(1)) == "Mum wins with 1 point."
    past = gran.open(f"{group.address}/rounds").soup.select(".list a")
    assert [link["href"] for link in past] == [f"{group.address}/rounds/1"]
    assert gran.open(f"{group.address}/rounds/3").status == 404


def test_after_a_week_any_member_can_end_a_round(group, clock):
    dad = group.join("Dad")
    group.start_run(220, 221)
    clock.shift(timedelta(days=7))
    assert verdict(dad.post(f"{group.address}/rounds/1/end")) == "Ended before anyone had played."


def test_every_past_round_can_be_reached(player, group):
    player.win(220)
    dates = dict.fromkeys(("from", "to"), days.date_of(220))
    for _ in range(12):
        player.client.post(f"{group.address}/rounds", data=dates)
    first = player.open(f"{group.address}/rounds")
    second = player.open(first.link("Earlier rounds"))
    listed = [name.text for page in (first, second) for name in page.soup.select(".list b")]
    assert listed == [f"Round {ordinal}" for ordinal in range(12, 0, -1)]


@pytest.mark.only_on("sqlite")
def test_a_months_table_offers_that_month_as_a_round(player, group):
    form = player.open(player.open(f"{group.address}?month=2022-03").link("as a round")).soup
    assert [day["value"] for day in form.select("[type=date]")] == ["2022-03-01", "2022-03-31"]
