import logging
import threading
import time
from datetime import timedelta
from functools import partial

import pytest
from werkzeug.http import http_date

from app.answers import feed as feed_client
from app.answers import services, sync
from app.rules import days
from app.storage.database import db
from app.storage.leases import TERM, lease
from tests.support.feed import (
    Feed,
    altered,
    drop,
    hang,
    redirect_to,
    reply,
    slow,
    trickle,
    trickle_headers,
)
from tests.support.moments import LAST_SHIPPED, NOW, TODAY, at, path
from tests.support.player import Player
from tests.support.server import Server, free_port, wait_until
from tests.support.site import count, query, together

ONCE = pytest.mark.only_on("sqlite")  # for a test whose SQL others run on both databases

MISSING = list(range(TODAY, LAST_SHIPPED, -1))
AHEAD = [TODAY + 1, TODAY + 2, TODAY + 3]


@pytest.fixture(autouse=True)
def _no_certificates(monkeypatch, tmp_path):
    """The stand-in needs none, and each round would load them all."""
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))


@pytest.fixture
def nearly_up_to_date(app, feed):
    """Only today and yesterday are missing."""
    with app.app_context():
        services.store({number: feed.word(number) for number in MISSING[2:]}, days.now())


@pytest.fixture
def app(feed, make_app):
    return make_app()


def tick(app):
    """What a worker does twice a second."""
    with app.app_context():
        sync.sync_if_due()


def word_of(app, number):
    with app.app_context():
        return services.official_word(db.session.connection(), number)


def state(app):
    with app.app_context():
        return sync.feed_state()


@ONCE
def test_missing_dates_are_fetched_newest_first_then_a_few_ahead_and_only_once(app, feed):
    tick(app)
    tick(app)
    assert feed.asked == MISSING + AHEAD
    page = Player(app).play("/", feed.word(TODAY))
    assert (page.board["data-edition"], page.board["data-status"]) == ("official", "won")


def test_workers_and_machines_do_not_repeat_each_others_requests(app, make_app, feed):
    together(*(partial(tick, each) for each in (app, app, make_app(), make_app())))
    assert feed.asked == MISSING + AHEAD


def test_a_killed_holder_blocks_the_job_only_until_its_lease_runs_out(app, feed, clock):
    with app.app_context(), lease("feed") as hold:
        assert hold()
        tick(app)
        assert feed.asked == []
        clock.shift(TERM)
        tick(app)
        assert feed.asked == MISSING + AHEAD


@ONCE
@pytest.mark.usefixtures("nearly_up_to_date")
def test_a_word_read_early_is_never_served_before_its_date(app, feed, cli):
    tick(app)
    assert word_of(app, TODAY + 1) is None
    assert Player(app).open(path(TODAY + 1)).status == 404
    assert "isn’t out yet" in cli("answers", "show", TODAY + 1).failure


@pytest.mark.usefixtures("nearly_up_to_date")
def test_a_provisional_word_is_read_again_when_its_date_begins_and_may_change(app, feed, clock):
    tick(app)
    feed.words[TODAY + 1], feed.asked = "fuzzy", []
    clock.move_to(at(TODAY, 9, 59))
    tick(app)
    assert feed.asked == []
    clock.move_to(at(TODAY, 10))
    tick(app)
    assert feed.asked == [*AHEAD, TODAY + 4]
    with app.app_context():
        assert services.final_words()[TODAY + 1] == "fuzzy"


@pytest.mark.usefixtures("nearly_up_to_date")
def test_an_outage_at_midnight_goes_unnoticed_and_a_begun_game_keeps_its_word(
    app, feed, clock, cli
):
    tick(app)
    early_word, feed.behaviour = feed.word(TODAY + 1), reply(503)
    clock.move_to(at(TODAY + 1, 0, 1))
    tick(app)
    player = Player(app)
    assert player.play("/", "xylyl").board["data-edition"] == "official"
    assert "is provisional" in cli("answers", "show", TODAY + 1).failure
    assert str(days.date_of(TODAY + 1)) not in cli("answers", "export").out

    feed.words[TODAY + 1], feed.behaviour = "fuzzy", altered()
    clock.shift(timedelta(minutes=1))
    tick(app)
    assert player.guess(early_word).board["data-status"] == "won"
    assert Player(app).play("/", "fuzzy").board["data-status"] == "won"


@pytest.mark.parametrize("while_ahead", [altered(), reply(429, Retry_After=3600)])
def test_the_feed_goes_on_when_a_clock_that_jumped_ahead_is_corrected(
    app, feed, clock, while_ahead
):
    feed.behaviour = while_ahead
    clock.move_to(at(TODAY + 10))
    tick(app)
    clock.move_to(NOW)
    feed.behaviour, feed.asked = altered(), []
    tick(app)
    tick(app)
    assert feed.asked == MISSING + AHEAD
    assert state(app).next_round_at == days.begins_at(TODAY + 1)


@pytest.mark.usefixtures("nearly_up_to_date")
def test_words_read_while_the_clock_was_ahead_are_not_final(app, feed, clock):
    clock.move_to(at(TODAY + 10))
    tick(app)
    clock.move_to(NOW)
    tick(app)
    with app.app_context():
        assert set(services.provisional_answers()) == set(range(TODAY + 1, TODAY + 14))
    feed.words[TODAY + 7] = "fuzzy"
    clock.move_to(at(TODAY + 11))
    tick(app)
    assert word_of(app, TODAY + 7) == "fuzzy"


@ONCE
@pytest.mark.usefixtures("nearly_up_to_date")
def test_a_clock_corrected_during_a_round_does_not_put_off_the_next(app, feed, clock):
    clock.move_to(at(TODAY + 10))
    feed.behaviours[TODAY] = lambda *request: (clock.move_to(NOW), altered()(*request))
    tick(app)
    assert state(app).next_round_at == days.begins_at(TODAY + 1)


@ONCE
def test_a_deadline_set_while_the_clock_was_ahead_holds_no_page_for_long(app, monkeypatch):
    query(app, "UPDATE feed_state SET pages_wait_until = '2999-01-01 00:00:00.000000'")
    waited = []
    monkeypatch.setattr(time, "sleep", waited.append)
    assert Player(app).open("/").board["data-edition"] == "original"
    assert sum(waited) < 2


@ONCE
@pytest.mark.usefixtures("nearly_up_to_date")
def test_the_feeds_horizon_is_no_error(app, feed):
    feed.horizon = TODAY + 1
    tick(app)
    assert (feed.asked[-2:], state(app).last_error) == (AHEAD[:2], None)


BAD_REPLIES = {
    "not JSON": reply(200, b"upstream request timeout"),
    "not a JSON object": reply(200, b'["fuzzy"]'),
    "larger than": altered(editor="x" * 20_000),
    "another date": altered(print_date="2022-01-25"),
    "names another": altered(days_since_launch=1),
    "not five letters": altered(solution="fuzzier"),
    "is not five": altered(solution=12345),
    "broke off": drop,
    "exchange broke": reply(200, b'{"solution": "fuzzy"', Content_Length=500),
    "answered 302": reply(302),
    **{f"answered {status}": reply(status) for status in (404, 500, 502, 503, 504)},
}


@pytest.mark.parametrize("cause", BAD_REPLIES)
@ONCE
@pytest.mark.usefixtures("nearly_up_to_date")
def test_nothing_is_stored_from_a_bad_reply_and_other_dates_go_on(app, feed, clock, cause):
    feed.behaviours[TODAY] = BAD_REPLIES[cause]
    tick(app)
    assert (word_of(app, TODAY), word_of(app, TODAY - 1)) == (None, feed.word(TODAY - 1))
    assert cause in state(app).last_error

    feed.behaviours.clear()
    clock.shift(timedelta(seconds=3))
    tick(app)
    assert word_of(app, TODAY) == feed.word(TODAY)


@pytest.mark.parametrize("behaviour", [hang, trickle, trickle_headers])
@ONCE
def test_a_feed_that_hangs_is_given_up_on(app, feed, monkeypatch, behaviour):
    monkeypatch.setattr(feed_client, "TIMEOUT_SECONDS", 1)
    feed.behaviour = behaviour
    tick(app)
    assert (feed.asked, "no answer within" in state(app).last_error) == ([TODAY], True)


@ONCE
def test_a_feed_that_is_not_there_is_reported(make_app):
    app = make_app(feed_url=f"http://127.0.0.1:{free_port()}/{{date}}.json")
    tick(app)
    assert "could not connect" in state(app).last_error


@pytest.mark.parametrize(
    ("variable", "value"), [("ALL_PROXY", "socks9://127.0.0.1:1"), ("SSL_CERT_FILE", "absent.pem")]
)
@ONCE
def test_a_bad_network_setting_is_named(app, cli, environment, variable, value):
    environment.setenv(variable, value)
    environment.delenv("NO_PROXY", raising=False)
    assert variable in cli("answers", "sync").failure
    assert variable in state(app).last_error


@pytest.mark.parametrize("status", [404, 500])
@ONCE
def test_a_run_of_bad_dates_holds_up_neither_older_ones_nor_reading_ahead(app, feed, status):
    bad = MISSING[2:9]
    feed.behaviours = dict.fromkeys(bad, reply(status))
    tick(app)
    stored = {number for (number,) in query(app, "SELECT number FROM answers")}
    assert stored == {*MISSING, *AHEAD} - {*bad}


@ONCE
def test_the_back_off_doubles_up_to_a_quarter_of_an_hour(app, feed, clock):
    feed.behaviour, pauses = reply(500), []
    clock.move_to(at(TODAY, 1), tick=False)
    for _ in range(11):
        feed.asked.clear()
        tick(app)
        tick(app)
        assert feed.asked == [*MISSING[:3], LAST_SHIPPED]
        pauses.append((state(app).next_round_at - days.now()).total_seconds())
        clock.shift(pauses[-1])
    assert pauses == [2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900]


@pytest.mark.parametrize("header", ["1800", http_date(NOW + timedelta(seconds=1800))])
def test_retry_after_is_honoured_even_across_a_restart(app, feed, clock, header):
    feed.behaviour = reply(429, Retry_After=header)
    tick(app)
    clock.move_to(NOW + timedelta(seconds=1790))
    with app.app_context():
        sync.hurry()
    tick(app)
    assert feed.asked == [TODAY]
    clock.shift(timedelta(minutes=1))
    tick(app)
    assert feed.asked == [TODAY, TODAY]


@ONCE
def test_sync_by_hand_ignores_the_back_off(app, feed, cli):
    feed.behaviour = reply(429, Retry_After=3600)
    assert "could not read" in cli("answers", "sync").failure
    feed.behaviour = altered()
    result = cli("answers", "sync")
    assert (result.out, "30/30" in result.err) == ("Stored 30 words\n", True)
    assert count(app, "answers") == 30


@pytest.mark.parametrize("after_an_outage", [False, True])
@pytest.mark.usefixtures("nearly_up_to_date")
def test_the_first_visitor_waits_a_moment_for_todays_word(app, feed, after_an_outage):
    if after_an_outage:
        feed.behaviours[TODAY] = reply(500)
        tick(app)
        with app.app_context():
            sync.hurry()
    feed.behaviours[TODAY] = slow(0.3)
    _, page = together(partial(tick, app), lambda: Player(app).open("/"))
    assert page.board["data-edition"] == "official"


def test_a_hanging_feed_holds_up_one_page_briefly_and_no_guess(app, feed, clock, monkeypatch):
    feed.behaviour, waited = hang, []
    worker = threading.Thread(target=tick, args=[app])
    worker.start()
    wait_until(lambda: feed.asked)
    clock.move_to(days.now(), tick=False)
    monkeypatch.setattr(
        time, "sleep", lambda seconds: (waited.append(seconds), clock.shift(seconds))
    )

    assert Player(app).post(f"{path(TODAY)}/guess", guess="crane").words == ["crane"]
    assert waited == []
    assert "don’t have this day’s real word" in Player(app).open("/").text
    assert 1 < sum(waited) < 2
    waited.clear()
    Player(app).open("/")
    Player(app).open(path(TODAY - 1))
    assert waited == []
    feed.closing.set()
    worker.join()


@ONCE
def test_logs_and_status_hold_no_word(app, feed, cli, caplog):
    feed.words = dict.fromkeys(MISSING + AHEAD, "fuzzy")
    feed.behaviours[TODAY - 1] = altered(print_date="fuzzy")
    feed.behaviours[TODAY - 2] = reply(200, b"fuzzy")
    with caplog.at_level(logging.INFO):
        tick(app)
    status = cli("answers", "status").out
    assert "Read 28 words" in caplog.text
    assert f"Gaps: {days.date_of(TODAY - 2)} (#{TODAY - 2}) to {days.date_of(TODAY - 1)}" in status
    assert f"Provisional: {days.date_of(TODAY + 1)}" in status
    assert "names another date" in status
    assert "fuzzy" not in caplog.text + status


@ONCE
def test_with_the_feed_off_nothing_is_asked(make_app, feed, cli, environment):
    environment.setenv("WORDLE_FEED_URL", "off")
    tick(make_app())
    assert "The feed is off" in cli("answers", "sync").failure
    assert feed.asked == []


@ONCE
@pytest.mark.usefixtures("nearly_up_to_date")
def test_a_real_server_follows_redirects_and_mends_what_a_wrong_clock_stored(
    app, feed, clock, server_clock
):
    def provisional():
        return {number for (number,) in query(app, "SELECT number FROM answers WHERE provisional")}

    def is_up_to_date():
        return state(app).next_round_at == days.begins_at(TODAY + 1)

    with Feed(horizon=feed.horizon) as old_address:
        old_address.behaviour = redirect_to(feed.url, 301)
        settings = {"WORDLE_FEED_URL": old_address.url, "NO_PROXY": "::1/128,fd00::/8,127.0.0.1"}
        with Server(server_clock | settings):
            wait_until(is_up_to_date)
            assert provisional() == set(AHEAD)
            clock.move_to(at(TODAY + 10))  # only here: the server's own clock is right
            with app.app_context():
                sync.sync(feed.url, lambda _done, _total: True)
            wait_until(is_up_to_date)
    assert provisional() == set(range(TODAY + 1, TODAY + 14))
