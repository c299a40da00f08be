"""The embed on another site, and the site itself, in a browser that keeps nothing."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from werkzeug import Response

from app.rules import days
from tests.support.browsers import Tab, launch_profile
from tests.support.moments import TODAY, at
from tests.support.site import count

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def profile(playwright, tmp_path):
    """Opens Chromium with some of its own settings changed."""
    with ExitStack() as stack:

        def profile(**settings):
            (tmp_path / "profile/Default").mkdir(parents=True)
            (tmp_path / "profile/Default/Preferences").write_text(json.dumps({"profile": settings}))
            options = {"reduced_motion": "reduce", "timezone_id": "Asia/Tokyo"}
            context = launch_profile(playwright, tmp_path / "profile", **options)
            return stack.enter_context(context).new_page()

        yield profile


@pytest.fixture
def strict_page(profile):
    """All cookies and site data are blocked."""
    return profile(default_content_setting_values={"cookies": 2})


@pytest.fixture
def blog(serve, site, player):
    """Another site, which has pasted the snippet with this address in it."""

    def blog(address):
        snippet = player.open("/embedding").soup.textarea.text
        page = Response(
            snippet.replace("http://localhost/embed", site + address), mimetype="text/html"
        )
        return serve(page).replace("127.0.0.1", "localhost")

    return blog


def framed(page, address):
    page.goto(address)
    tab = Tab(page, page.frame_locator("iframe"))
    tab.board.click()
    return tab


def test_an_embedded_game_is_played_to_the_end(app, strict_page, blog):
    tab = framed(strict_page, blog("/embed/2022-01-25"))
    blocked = "() => { try { localStorage } catch { return true } }"
    assert tab.board.evaluate(blocked)
    tab.play("crane", "sugar")
    tab.find("#ending .primary").click()
    expect(tab.board).to_have_attribute("data-date", "2022-01-26")
    tab.find("[aria-label='Previous day']").click()
    expect(tab.rows).to_have_text(["crane", "sugar"])
    assert (count(app, "players"), strict_page.context.cookies(), tab.errors) == (1, [], [])


def test_where_storage_is_allowed_an_embedded_game_survives_a_reload(profile, blog):
    page, address = profile(cookie_controls_mode=0), blog("/embed/2022-01-25")
    framed(page, address).play("crane")
    expect(framed(page, address).rows).to_have_text(["crane"])


def test_other_pages_refuse_to_be_framed(new_tab, blog):
    page = new_tab().page.context.new_page()
    with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
        page.goto(blog("/"))
    assert page.frame_locator("iframe").locator("#board").count() == 0


def test_the_site_finds_the_players_day_without_looping_and_names_the_cause(
    strict_page, site, clock
):
    clock.move_to(at(TODAY, 20))
    strict_page.context.clock.set_system_time(days.now())
    tab = Tab(strict_page)
    strict_page.goto(site, wait_until="commit")
    expect(tab.board).to_have_attribute("data-date", str(days.date_of(TODAY + 1)))
    strict_page.wait_for_load_state()
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("needs a cookie")
    expect(tab.draft).to_have_text("crane")
    assert sum(request.is_navigation_request() for request in tab.requests) == 2


def test_a_setting_that_cannot_be_saved_says_so(strict_page, site):
    strict_page.context.clock.set_system_time(days.now())
    strict_page.goto(f"{site}/settings")
    strict_page.get_by_label("Dark").check()
    expect(strict_page.locator("#saved")).to_contain_text("Not saved")
