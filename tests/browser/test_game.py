import pytest
from playwright.sync_api import expect

from tests.support.browsers import Tab
from tests.support.moments import path
from tests.support.player import MISSES, SUGAR
from tests.support.site import count, query

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def tab(new_tab):
    return new_tab(SUGAR)


def test_a_game_is_won_by_thumb_and_every_guess_is_logged(app, site, new_tab):
    tab = new_tab(SUGAR, has_touch=True, is_mobile=True, reduced_motion="no-preference")
    for turn, word in enumerate(["crane", "sugar"], 1):
        for key in [*word, "Enter"]:
            tab.key(key).tap()
        expect(tab.rows).to_have_count(turn)
    expect(tab.find("#outcome")).to_contain_text("Solved in 2")
    assert query(app, "SELECT word FROM guesses ORDER BY id") == [("crane",), ("sugar",)]
    assert all(request.url.startswith(site) for request in tab.requests)
    tab.find("#ending .primary").tap()
    expect(tab.board).to_have_attribute("data-date", "2022-01-26")


def test_typing_makes_no_request_and_a_guess_makes_one(tab):
    def sent():  # the browser fetches the tab's icon when it likes
        return [request.method for request in tab.requests if "/icon." not in request.url]

    tab.requests.clear()
    tab.type("cranx")
    tab.page.keyboard.press("Backspace")
    tab.type("\n")
    expect(tab.toast).to_have_text("Not enough letters")
    assert sent() == []
    tab.play("e")
    assert sent() == ["POST"]


def test_without_scripts_the_plain_form_plays(new_tab):
    tab = new_tab(SUGAR, java_script_enabled=False)
    for word in ("abcde", "sugar"):
        tab.page.get_by_label("Your guess").fill(word)
        tab.page.get_by_role("button", name="Guess").click()
    expect(tab.board).to_have_attribute("data-status", "won")


def test_tiles_flip_in_turn_and_keys_change_after_the_last(new_tab):
    tab = new_tab(SUGAR, reduced_motion="no-preference")
    tab.stop_timers()
    tab.play("solar")
    timing = "s => s.animationDuration + s.animationDelay"
    timings = tab.find(".flip .tile").evaluate_all(
        f"all => all.map(t => getComputedStyle(t)).map({timing})"
    )
    assert timings == [f"0.5s{delay}s" for delay in (0, 0.3, 0.6, 0.9, 1.2)]
    tab.type("su")
    tab.page.clock.run_for(1690)
    assert tab.key("s").get_attribute("data-best") is None
    tab.page.clock.run_for(20)
    expect(tab.key("s")).to_have_attribute("aria-label", "S, correct")
    expect(tab.draft).to_have_text("su")
    tab.play("gar")
    tab.page.clock.run_for(1710)
    expect(tab.find(".bounce")).to_have_text("sugar")


def test_with_reduced_motion_nothing_moves(tab):
    tab.play("crane")
    tab.type("a")
    assert tab.page.evaluate("document.getAnimations().length") == 0


def test_a_refusal_shakes_says_why_and_stays_editable(tab):
    tab.type("cranx\n")
    expect(tab.toast).to_have_text("CRANX is not in the word list")
    expect(tab.find(".shake")).to_have_text("cranx")
    tab.page.keyboard.press("Backspace")
    tab.play("e")
    expect(tab.rows).to_have_text(["crane"])


def test_a_loss_shows_the_word_and_grey_keys_still_type(tab):
    tab.play(MISSES[0])
    tab.key("c").click()
    expect(tab.draft).to_have_text("c")
    tab.key("Backspace").click()
    tab.play(*MISSES[1:])
    expect(tab.find("#outcome")).to_contain_text("The word was SUGAR")


def test_enter_twice_is_one_row_and_letters_typed_in_flight_are_kept(app, tab):
    release = tab.hold_guesses()
    tab.type("crane\n\nmoist\nlu")
    release()
    expect(tab.rows).to_have_text(["crane", "moist"])
    expect(tab.draft).to_have_text("lu")
    expect(tab.toast).to_be_empty()
    assert count(app, "guesses") == 2


def test_a_slow_guess_shows_that_it_is_on_its_way(tab):
    release = tab.hold_guesses()
    tab.type("crane\n")
    expect(tab.draft).to_have_css("opacity", "0.6")
    expect(tab.toast).to_have_text("Still sending…")
    release()
    expect(tab.rows).to_have_text(["crane"])
    expect(tab.toast).to_be_empty()


def test_a_second_enter_while_tiles_flip_is_not_scolded(new_tab):
    tab = new_tab(SUGAR, reduced_motion="no-preference")
    tab.stop_timers()
    tab.play("crane")
    tab.type("\nm")
    expect(tab.draft).to_have_text("m")
    assert tab.toast.text_content() == ""


def test_a_half_typed_word_outlasts_a_reload_but_stays_with_its_board(tab):
    tab.play("crane")
    tab.type("sug")
    tab.page.reload()
    expect(tab.draft).to_have_text("sug")
    tab.page.goto(path(221))
    tab.type("w")
    expect(tab.draft).to_have_text("w")


def test_a_loss_shows_the_word_even_if_the_summary_never_loads(tab):
    tab.page.route("**/ending*", lambda route: route.abort())
    tab.play(*MISSES)
    expect(tab.find("#ending")).to_contain_text("The word was SUGAR")


def test_after_a_game_one_tab_reaches_the_next(tab):
    tab.play("sugar")
    expect(tab.find("#outcome")).to_be_visible()
    tab.page.keyboard.press("Tab")
    expect(tab.find("#ending .primary")).to_be_focused()


def test_a_tab_whose_game_was_deleted_forgets_its_key_colours(tab):
    tab.play("crane")
    expect(tab.find("[data-best]")).to_have_count(5)
    tab.page.request.post("/delete")
    tab.type("moist\n")
    expect(tab.find("[data-best]")).to_have_count(0)


def test_a_stale_tab_catches_up_and_keeps_its_word(app, tab):
    other = Tab(tab.page.context.new_page())
    other.page.goto(SUGAR)
    other.play("crane")
    tab.type("moist\n")
    expect(tab.rows).to_have_text(["crane"])
    expect(tab.draft).to_have_text("moist")
    expect(tab.key("r")).to_have_attribute("data-best", "present")
    assert count(app, "guesses") == 1


def test_shortcuts_long_key_names_and_composition_type_and_submit_nothing(tab):
    for key in ("Control+b", "Meta+c", "Alt+x", "ArrowLeft", "F2", "CapsLock", "Escape", "1"):
        tab.page.keyboard.press(key)
    expect(tab.draft).to_be_empty()
    tab.type("crane")
    tab.requests.clear()
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        tab.find("body").dispatch_event("keydown", {"key": "Enter", **composing})
    tab.page.keyboard.press("Backspace")
    expect(tab.draft).to_have_text("cran")
    assert [request for request in tab.requests if request.method == "POST"] == []


def test_enter_plays_after_a_click_but_works_a_control_reached_by_tab(tab):
    tab.find(".datebar summary").click()
    tab.find(".datebar summary").click()
    tab.play("crane")
    tab.key("q").click()
    tab.page.keyboard.press("Tab")
    tab.type("\n")
    expect(tab.draft).to_have_text("qw")


def test_two_quick_taps_are_two_letters_and_pinch_zoom_stays_on(new_tab):
    tab = new_tab(SUGAR, has_touch=True, is_mobile=True)
    key = tab.key("l").bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(key["x"] + 9, key["y"] + 9)
    expect(tab.draft).to_have_text("ll")
    expect(tab.key("l")).to_have_css("touch-action", "manipulation")
    viewport = tab.find("meta[name=viewport]").get_attribute("content")
    assert viewport == "width=device-width, initial-scale=1"
    assert tab.page.evaluate("visualViewport.scale") == 1


def test_back_after_a_guess_is_a_whole_page(tab):
    tab.play("crane")
    tab.page.get_by_role("link", name="Archive").click()
    tab.page.go_back()
    expect(tab.rows).to_have_text(["crane"])
    expect(tab.find("#keyboard")).to_be_visible()


def test_a_screen_reader_can_type_in_the_field_and_hears_each_result_once(tab):
    tab.page.get_by_label("Your guess").focus()
    tab.play("crane")
    live = tab.find("[role=status], [role=alert], [aria-live]")
    spoken = "CRANE: C absent, R present, A present, N absent, E absent. 5 guesses left."
    expect(live).to_have_text([spoken])
    assert tab.find("#guess-form [role=status]").count() == 0
    expect(tab.page.get_by_role("button", name="R, present")).to_be_visible()
    expect(tab.page.get_by_label("Your guess")).to_be_focused()


def test_the_welcome_goes_with_the_first_guess(tab):
    expect(tab.page.get_by_text("New here?")).to_be_visible()
    tab.play("crane")
    expect(tab.page.get_by_text("New here?")).to_be_hidden()


def test_the_endings_style_and_script_come_only_with_the_ending(tab):
    tab.play("crane")
    assert [request.url for request in tab.requests if "ending" in request.url] == []
    tab.play("sugar")
    expect(tab.find(".ending-card")).to_have_css("border-radius", "18px")
