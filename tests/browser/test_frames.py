"""The embed, as its reader and the owner of a site meet it."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Tab
from tests.support.site import count

pytestmark = pytest.mark.only_on("sqlite")

SUGAR = "/embed/2022-01-25"


def test_no_address_that_can_be_copied_holds_the_token(new_tab):
    tab = new_tab("/embedding?date=2022-01-25")
    tab.page.get_by_role("link", name="Try it").click()
    tab.board.click()
    tab.play("sugar")
    tab.find("#next-puzzle").click()
    tab.page.get_by_role("link", name="Previous day").click()
    expect(tab.rows).to_have_text(["sugar"])
    tab.page.reload(wait_until="commit")
    expect(tab.find("#outcome")).to_be_visible()
    addresses = [tab.page.url, *tab.find("a").evaluate_all("links => links.map(a => a.href)")]
    assert [address for address in addresses if "token" in address] == []
    expect(new_tab(tab.page.url).board).to_have_attribute("data-status", "playing")


def test_a_readers_settings_have_labels_apply_at_once_and_outlast_a_visit(new_tab):
    tab = new_tab(f"{SUGAR}?theme=dark")
    tab.page.get_by_label("Settings").click()
    for name in ("High contrast", "Hard mode"):
        assert tab.page.get_by_text(name, exact=True).bounding_box()["width"] > 50
        tab.page.get_by_label(name).check()
    expect(tab.find("html")).to_have_attribute("data-contrast", "")
    tab.board.click(position={"x": 5, "y": tab.board.bounding_box()["height"] - 5})
    tab.play("crane")
    expect(tab.find("#tools summary")).to_have_text("Hard")

    later = Tab(tab.page.context.new_page())
    later.page.goto(f"{SUGAR}?theme=dark", wait_until="commit")
    expect(later.rows).to_have_text(["crane"])
    expect(later.find("html")).to_have_attribute("data-contrast", "high")
    expect(later.find("html")).to_have_attribute("data-theme", "dark")


def test_the_snippet_works_in_a_local_file(new_tab, tmp_path):
    tab = new_tab("/embedding")
    tab.page.get_by_label("Date").fill("2022-01-25")
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Update").click()
    (tmp_path / "blog.html").write_text(tab.find("textarea").input_value())
    tab.page.goto((tmp_path / "blog.html").as_uri())
    frame = Tab(tab.page, tab.page.frame_locator("iframe"))
    frame.board.click()
    frame.play("sugar")
    expect(frame.find("#outcome")).to_contain_text("Solved in 1")


def test_a_reader_deletes_the_frames_record(app, new_tab):
    tab = new_tab(SUGAR)
    tab.play("crane")
    tab.page.get_by_label("Settings").click()
    tab.page.get_by_role("link", name="Delete my games").click()
    tab.page.get_by_role("button", name="Delete everything").click()
    expect(tab.find("h1")).to_have_text("Your games are deleted")
    assert count(app, "players") == 0


def test_back_in_a_frame_undoes_no_setting(new_tab):
    tab = new_tab(SUGAR)
    tab.page.get_by_role("link", name="Next day").click()
    tab.page.get_by_label("Settings").click()
    tab.page.get_by_label("Dark").check()
    tab.page.go_back(wait_until="commit")
    expect(tab.board).to_have_attribute("data-date", "2022-01-25")
    expect(tab.find("html")).to_have_attribute("data-theme", "dark")
