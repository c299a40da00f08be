"""The same keys give the same game, whatever the network does."""

import random
import time

import pytest
from playwright.sync_api import expect

from app.rules.colours import Row, score
from app.rules.guesses import Refusal, check_guess
from app.rules.status import Status, status_of
from tests.support.moments import path
from tests.support.player import SUGAR
from tests.support.site import count

pytestmark = pytest.mark.only_on("sqlite")

SIGN_IN = {"content_type": "text/html", "body": "<h1>Sign in to Hotel Wi-Fi</h1>"}


@pytest.fixture
def tab(new_tab):
    return new_tab(SUGAR)


@pytest.fixture
def slow_site(app, serve):
    """Serves the site behind a link whose round trip, in seconds, a function gives."""

    def slow_site(round_trip):
        def delayed(environ, start_response):
            each_way = round_trip() / 2 if environ["REQUEST_METHOD"] == "POST" else 0
            time.sleep(each_way)
            reply = app(environ, start_response)
            time.sleep(each_way)
            return reply

        return serve(delayed)

    return slow_site


def patient_game(keys, *, hard):
    """The rows and the half-typed word of a player of SUGAR who waits for every reply."""
    rows, word = [], ""
    for key in keys:
        if status_of(rows) != Status.PLAYING:
            break
        if key != "\n":
            word = word[:-1] if key == "\b" else (word + key)[:5]
            continue
        try:
            rows.append(Row(check_guess(word, "sugar", rows, hard=hard), score(word, "sugar")))
            word = ""
        except Refusal:
            pass
    return [row.word for row in rows], word


def hasty_keys(chance):
    """Words, slips that are mended or not, stray Enters and Backspaces, and letters too many."""
    words = ["crane", "moist", "solar", "briar", "lunar", "sonar", "augur", "pudgy", "stair"]
    keys = ""
    for word in chance.choices(words, k=7):
        slips = [
            f"{word}\n",
            f"{word}\n\n",
            f"{word[:4]}q\n\b{word[4]}\n",
            f"{word[:4]}q\n\n",
            f"{word[:3]}\n{word[3:]}xx\n",
            f"{word}\n\b",
        ]
        keys += chance.choice(["", "\b" * 5, "\b" * 5]) + chance.choice(slips)
    return keys + chance.choice(["su", "\b" * 5 + "sugar\nab"])


def test_at_a_round_trip_of_400_ms_a_mended_word_loses_none_after_it(new_tab, slow_site):
    tab = new_tab(slow_site(lambda: 0.4) + SUGAR)
    tab.type("slatr\n\be\nmoist\npudgy\n")
    expect(tab.rows).to_have_text(["slate", "moist", "pudgy"])


def test_the_same_keys_give_the_same_game_at_any_speed_and_latency(new_tab, slow_site):
    delays = random.Random(0)
    site = slow_site(lambda: delays.choice([0, 0.03, 0.1, 0.4]))
    tab = new_tab(reduced_motion="no-preference")
    for seed in range(6):
        chance, hard = random.Random(seed), seed % 2 == 1
        keys = hasty_keys(chance)
        tab.page.context.clear_cookies()
        tab.page.goto(site + SUGAR)
        tab.page.request.post("/settings", form={"hard_mode": hard})
        tab.type(keys, delay=[0, 4, 15][seed % 3])
        expect(tab.find(".sending")).to_have_count(0)
        rows, word = patient_game(keys, hard=hard)
        played = (tab.rows.all_text_contents(), "".join(tab.draft.all_text_contents()))
        assert played == (rows, word), f"{seed}: {keys!r}"
        tab.type("\b" * 5)


def test_letters_typed_ahead_show_at_once_in_the_rows_below(tab):
    release = tab.hold_guesses()
    tab.type("crane\nmoist\nlu")
    expect(tab.find("#board .row")).to_have_text(["crane", "moist", "lu", "", "", ""])
    release()
    expect(tab.rows).to_have_count(2)


def test_guesses_made_offline_are_sent_when_the_network_returns(app, tab):
    tab.stop_timers()
    tab.page.context.set_offline(True)
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("No connection")
    tab.type("moist\nlu")
    tab.page.context.set_offline(False)
    expect(tab.rows).to_have_text(["crane", "moist"])
    expect(tab.draft).to_have_text("lu")
    expect(tab.toast).to_be_empty()
    assert count(app, "guesses") == 2


def test_a_word_that_could_not_be_sent_can_be_taken_back(app, tab):
    tab.page.context.set_offline(True)
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("No connection")
    tab.type("\bk")
    expect(tab.toast).to_be_empty()
    tab.page.context.set_offline(False)
    tab.play("")
    expect(tab.rows).to_have_text(["crank"])


def test_a_server_that_does_not_answer_is_called_slow_and_asked_again(tab):
    tab.page.route("**/guess", lambda _: None, times=1)
    tab.stop_timers()
    # A request's own time limit doesn't follow the test's clock.
    tab.page.evaluate("addEventListener('htmx:configRequest', (e) => (e.detail.timeout /= 20))")
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("The server is slow")
    tab.page.clock.fast_forward(2000)
    expect(tab.rows).to_have_text(["crane"])


def test_no_other_reply_replaces_the_hints_or_the_ending(tab):
    tab.page.route("**/suggestions*", lambda route: route.fulfill(**SIGN_IN))
    tab.find("#hint").click()
    expect(tab.toast).to_contain_text("sign in")
    tab.page.route("**/ending?*", lambda route: route.fulfill(**SIGN_IN), times=1)
    tab.play("sugar")
    expect(tab.find("#ending")).to_contain_text("Solved in 1")
    expect(tab.find("#outcome")).to_be_visible()  # at the second try
    expect(tab.find("body")).not_to_contain_text("Hotel")


def test_a_second_enter_spends_no_turn_in_a_game_that_moved_on(app, tab):
    tab.page.request.post(f"{SUGAR}/guess", form={"guess": "crane"})
    release = tab.hold_guesses()
    tab.type("moist\n\n")
    release()
    expect(tab.toast).to_contain_text("moved on")
    expect(tab.find(".sending")).to_have_count(0)
    assert count(app, "guesses") == 1


def test_the_board_is_not_shown_before_it_can_take_keys(new_tab):
    tab, held, htmx = new_tab(), [], []
    tab.page.route("**/js/play.*", lambda route: held.append(route))
    tab.page.route("**/htmx*", lambda route: htmx.append(route))
    tab.page.goto(path(221), wait_until="commit")
    expect(tab.board).to_be_attached()
    expect(tab.board).to_be_hidden()
    held[0].continue_()
    expect(tab.board).to_be_visible()
    tab.type("crane\nmoist\n")
    htmx[0].continue_()
    expect(tab.rows).to_have_text(["crane", "moist"])


@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (lambda route: route.abort(), "No connection"),
        (lambda route: (route.fetch(), route.abort()), "No connection"),  # only the reply is lost
        (lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"), "had a problem"),
        (lambda route: route.fulfill(status=429, content_type="text/plain", body="Slow"), "Slow"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), "is busy"),
        (lambda route: route.fulfill(**SIGN_IN), "sign in"),
    ],
)
def test_after_a_failure_the_word_stays_to_be_sent_again(app, tab, fail, message):
    tab.stop_timers()
    tab.page.route("**/guess", fail, times=1)
    tab.type("crane\n")
    expect(tab.toast).to_contain_text(message)
    expect(tab.draft).to_have_text("crane")
    tab.type("\n")
    expect(tab.rows).to_have_text(["crane"])
    expect(tab.toast).to_be_empty()
    assert count(app, "guesses") == 1


def test_after_an_outage_play_resumes_by_itself(tab):
    outage = {"status": 503, "headers": {"Retry-After": "1"}}
    tab.page.route("**/guess", lambda route: route.fulfill(**outage), times=1)
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("Nothing is lost")
    expect(tab.rows).to_have_text(["crane"])
