import pytest
from playwright.sync_api import expect

from tests.support.player import SUGAR
from tests.support.site import ADMIN_PASSWORD

pytestmark = pytest.mark.only_on("sqlite")


def test_the_calendar_works_by_keyboard(new_tab):
    tab = new_tab("/archive/2022-01")
    tab.find("a.day").first.focus()
    for key in ["ArrowDown"] * 3 + ["ArrowRight"] * 4 + ["ArrowLeft", "Enter"]:
        tab.page.keyboard.press(key)
    expect(tab.board).to_have_attribute("data-date", "2022-01-25")


def test_the_date_field_leads_to_its_puzzle(new_tab):
    tab = new_tab("/")
    tab.find(".datebar summary").click()
    tab.page.get_by_label("Go to a date").fill("2022-08-06")
    tab.page.keyboard.press("Enter")
    expect(tab.board).to_have_attribute("data-date", "2022-08-06")


def test_hard_mode_is_set_on_the_way_to_a_game_and_dropped_in_it(new_tab):
    tab = new_tab(SUGAR)
    tab.page.get_by_role("link", name="Settings").click()
    tab.page.get_by_label("Hard mode").check()
    tab.page.get_by_role("link", name="Back to the game").click()
    tab.page.wait_for_url(f"**{SUGAR}")
    tab.play("crane")
    tab.type("moist\n")
    expect(tab.toast).to_have_text("Guess must contain R")
    tab.find("#tools summary").click()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Switch it off").click()
    tab.play("moist")


def test_a_second_tap_on_hint_closes_the_panel(new_tab):
    tab = new_tab(SUGAR)
    for panels in (1, 0, 1):
        tab.find("#hint").click()
        expect(tab.find(".hints")).to_have_count(panels)


def test_the_hints_stay_open_update_with_each_guess_and_a_tap_types_one(new_tab):
    tab = new_tab(SUGAR)
    tab.find("#hint").click()
    expect(tab.find("#words-left")).to_contain_text("14,855 possible")
    tab.play("crane")
    expect(tab.find("#words-left")).not_to_contain_text("14,855")
    expect(tab.find(".suggestions")).to_have_count(0)
    tab.page.get_by_role("button", name="Suggest words").click()
    expect(tab.find(".suggestions")).to_be_visible()
    tab.play("solar")
    expect(tab.find("#words-left")).to_contain_text("7 possible")
    tab.page.get_by_role("button", name="Suggest words").click()
    tab.find("[data-draft=sugar]").click()
    expect(tab.draft).to_have_text("sugar")
    tab.play("")
    expect(tab.find("#outcome")).to_be_visible()
    expect(tab.find(".hints")).to_have_count(0)


def test_the_solvers_colours_are_set_by_tapping_tiles(new_tab):
    tab = new_tab("/solver")
    tab.page.get_by_role("textbox", name="Guess 1", exact=True).fill("solar")
    for place in (0, 0, 3, 3, 4, 4):
        tab.find(".tile").nth(place).click()
    tab.page.get_by_role("button", name="Suggest a guess").click()
    tab.page.wait_for_url("**colours=G--GG*")
    best = tab.find("[data-draft]").first
    best.click()
    shown = ["solar", best.get_attribute("data-draft"), ""]
    expect(tab.find(".solver-row:visible .row")).to_have_text(shown)


def test_a_part_of_the_lab_is_tried_in_place(new_tab):
    tab = new_tab("/lab")
    tab.page.get_by_label("Solutions only").check()
    tab.find("#openings-go").click()
    expect(tab.find("#openings")).to_contain_text("shade point curly")
    tab.find("#field-words").fill("abcde")
    tab.find("#compare-go").click()
    expect(tab.find("#compare .problem")).to_have_text("ABCDE is not in the word list")
    assert ("/lab?" in tab.page.url, tab.find("section.part").count()) == (True, 7)


def test_an_open_dashboard_shows_new_guesses(new_tab, player):
    tab = new_tab("/admin")
    tab.page.get_by_label("Admin password").fill(ADMIN_PASSWORD)
    with tab.page.expect_navigation():
        tab.page.keyboard.press("Enter")
    player.play(SUGAR, "crane")
    tab.page.clock.fast_forward(11_000)
    expect(tab.find("#live .row")).to_have_text(["crane"])
