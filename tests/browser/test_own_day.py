"""Every page goes by the player's own date."""

import pytest
from playwright.sync_api import expect

from app.answers import shipped
from app.rules import days
from tests.support.moments import TODAY, at, path

pytestmark = pytest.mark.only_on("sqlite")


def test_the_first_visit_is_corrected_to_the_players_own_day(new_tab, clock):
    clock.move_to(at(TODAY, 20))
    tab = new_tab(timezone_id="Asia/Tokyo")
    tab.page.goto("/", wait_until="commit")
    expect(tab.board).to_have_attribute("data-date", str(days.date_of(TODAY + 1)))
    assert tab.page.url.endswith("/")


def test_a_wrong_clock_does_not_make_the_page_loop(new_tab):
    tab = new_tab()
    tab.page.clock.set_system_time(at(TODAY + 9))
    tab.page.goto("/", wait_until="commit")
    expect(tab.find("#keyboard")).to_be_visible()
    assert sum(request.is_navigation_request() for request in tab.requests) == 2


def test_the_countdown_runs_out_and_offers_the_new_day(new_tab, clock):
    clock.move_to(at(TODAY, 23, 30))
    tab = new_tab("/")
    expect(tab.find("[data-countdown]")).to_have_count(0)
    tab.play(shipped.original_word(TODAY))
    expect(tab.find("[data-countdown]")).to_contain_text("00:29:")
    tab.page.clock.fast_forward("31:00")
    expect(tab.page.get_by_role("link", name="Go to today’s puzzle")).to_be_visible()
    expect(tab.find(".datebar summary")).not_to_contain_text("Today", use_inner_text=True)


@pytest.mark.parametrize("shell", ["puzzle", "embed"])
@pytest.mark.parametrize(
    ("zone", "hour", "number", "arrows"),
    [("Pacific/Auckland", 20, TODAY, 1), ("Etc/GMT+12", 6, TODAY - 1, 0)],
)
def test_a_shared_link_has_the_right_next_arrow(new_tab, clock, shell, zone, hour, number, arrows):
    clock.move_to(at(TODAY, hour))
    tab = new_tab(timezone_id=zone)
    tab.stop_timers()
    tab.page.goto(f"/{shell}/{days.date_of(number)}", wait_until="commit")
    expect(tab.find("#keyboard")).to_be_visible()
    assert tab.find("a[aria-label='Next day']").count() == arrows
    assert ("Today" in tab.find(".datebar summary").inner_text()) == (not arrows)


def test_an_old_month_of_the_calendar_is_corrected_too(new_tab, clock):
    clock.move_to(at(TODAY, 20))
    tab = new_tab(timezone_id="Pacific/Auckland")
    tab.page.goto("/archive/2022-01", wait_until="commit")
    expect(tab.find("html")).to_have_attribute("data-today", str(days.date_of(TODAY + 1)))


def test_an_evening_win_in_a_frame_in_new_york_earns_a_streak(new_tab, clock):
    """The page is opened while the server still agrees about the date, and played after."""
    clock.move_to(at(TODAY, 23))
    tab = new_tab(f"/embed/{days.date_of(TODAY)}", timezone_id="America/New_York")
    clock.move_to(at(TODAY + 1, 1))
    tab.play(shipped.original_word(TODAY))
    expect(tab.find("dt:text-is('Streak') + dd")).to_have_text("1")


def test_a_board_left_open_past_midnight_leads_to_the_new_day(new_tab, clock):
    clock.move_to(at(TODAY, 23, 30))
    tab = new_tab(path(TODAY))
    offer = tab.page.get_by_role("link", name="Go to today’s puzzle")
    expect(offer).to_be_hidden()
    clock.move_to(at(TODAY + 1, 0, 1))
    tab.page.clock.fast_forward("31:00")
    expect(offer).to_be_visible()
    tomorrow = str(days.date_of(TODAY + 1))
    expect(tab.find("[type=date]")).to_have_attribute("max", tomorrow)
    tab.page.get_by_role("link", name="Next day").click()
    expect(tab.board).to_have_attribute("data-date", tomorrow)
