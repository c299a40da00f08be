import re

import pytest
from playwright.sync_api import expect

from app.answers import shipped
from tests.support.accessibility import violations
from tests.support.groups import Group, send_challenge
from tests.support.moments import TODAY
from tests.support.player import SUGAR, Player, misses

pytestmark = pytest.mark.only_on("sqlite")


def click(tab, name, role="button"):
    tab.page.get_by_role(role, name=name).click()


def win(tab, turns, *, scripts):
    """The puzzle on the page, and then on to whatever the round offers next."""
    expect(tab.board).to_have_attribute("data-status", "playing")
    answer = shipped.history()[int(re.sub(r"\D", "", tab.page.title().split(", ")[0]))]
    words = [*misses(answer)[: turns - 1], answer]
    if scripts:
        tab.play(*words)
    else:
        for word in words:
            tab.find("#guess").fill(word)
            click(tab, "Guess")
    onward = tab.find("#next-puzzle")
    expect(onward).to_contain_text(re.compile("Next in the round|See the scorecard"))
    with tab.page.expect_navigation():
        onward.click()


def test_three_players_share_a_link_and_play_a_round_one_of_them_without_scripts(new_tab):
    mum = new_tab("/groups", permissions=["clipboard-read", "clipboard-write"])
    mum.find("[name=name]").fill("The family")
    mum.find("[name=nickname]").fill("Mum")
    click(mum, "Make the group")
    click(mum, "Send the invitation")
    expect(mum.find("#invitation-sent")).to_contain_text("Copied")
    link = mum.page.evaluate("navigator.clipboard.readText()").split()[-1]

    dad, gran = new_tab(link), new_tab(link, java_script_enabled=False)
    for tab, nickname in ((dad, "Dad"), (gran, "Gran")):
        tab.find("[name=nickname]").fill(nickname)
        click(tab, "Join the group")
    expect(gran.page.get_by_role("button", name="Send the invitation")).to_have_count(0)
    click(gran, "Rounds", role="link")
    click(gran, "3 puzzles")

    for tab, turns in ((mum, 2), (dad, 2), (gran, 1)):
        tab.page.reload()
        with tab.page.expect_navigation():
            click(tab, "Begin the round", role="link")
        for _ in range(3):
            win(tab, turns, scripts=tab is not gran)
        expect(tab.find(".verdict")).to_contain_text("wins" if tab is gran else "lead")

    mum.page.reload()
    expect(mum.find(".verdict")).to_contain_text("Gran wins with 18 points.")
    expect(mum.find(".place")).to_have_text(["1", "2", "2"])
    click(mum, "Copy for the chat")
    expect(mum.find("#table-text-sent")).to_contain_text("Copied")
    assert "1. Gran: 18 points" in mum.page.evaluate("navigator.clipboard.readText()")
    mum.find(".scorecard a").first.click()
    expect(mum.find(".boards .row")).to_have_count(5)


def test_every_page_is_accessible_and_fits_a_small_phone(app, player, new_tab):
    group = Group(player, "W" * 40, "M" * 24)
    for member in (player, group.join("お母さん"), group.join("אמא")):
        member.win(220, 3), member.lose(221), member.win(TODAY)
    challenge = send_challenge(player)
    invitation = Group(Player(app)).invitation
    group.start_run(220, 222)

    tab = new_tab(group.invitation, viewport={"width": 320, "height": 568})
    tab.find("[name=nickname]").fill("Dad")
    click(tab, "Join the group")
    tab.page.goto(SUGAR)
    tab.play("sugar")
    expect(tab.find("#together .tallies")).to_be_visible()
    found = violations(tab.page)
    parts = ("?month=2022-01", "/2022-01-25", "/members", "/rounds/1")
    for address in (*(group.address + part for part in parts), invitation, challenge):
        tab.page.goto(address)
        found += violations(tab.page)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 320, address
    assert found == []
