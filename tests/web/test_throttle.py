from datetime import timedelta

import pytest
from limits import parse

from app.coach import solving
from app.web import throttle
from tests.support.moments import path
from tests.support.player import HTMX, MISSES, SUGAR, Page, Player
from tests.support.site import ADMIN_PASSWORD, count

pytestmark = pytest.mark.only_on("sqlite")  # the counts are in memory


@pytest.fixture
def allow_two(monkeypatch):
    def lower(name):
        owner = solving if name == "LAB" else throttle
        monkeypatch.setattr(owner, name, getattr(owner, name)._replace(rate=parse("2/minute")))

    return lower


def test_a_classroom_behind_one_address_is_never_limited(app):
    for pupil in [Player(app) for _ in range(35)]:
        for word in MISSES * 2:
            pupil.client.post(f"{SUGAR}/guess", data={"guess": word})
    assert count(app, "guesses") == 35 * 6


@pytest.mark.parametrize(
    ("name", "method", "address"),
    [
        ("GUESSES", "POST", f"{SUGAR}/guess"),
        ("SOLVER", "GET", f"{SUGAR}/suggestions"),
        ("LAB", "GET", "/lab/compare?words=crane"),
        ("RECOVERY", "GET", "/recover?code=A"),
        ("RECOVERY", "POST", "/recover"),
        ("SIGN_IN", "POST", "/admin/login"),
    ],
)
def test_each_limit_refuses_with_a_message_and_lifts(
    player, allow_two, clock, name, method, address
):
    allow_two(name)
    replies = [player.client.open(address, method=method, headers=HTMX) for _ in range(3)]
    assert [reply.status_code == 429 for reply in replies] == [False, False, True]
    assert replies[2].text.endswith("Try again in 1 minute.")
    assert 0 < int(replies[2].headers["Retry-After"]) <= 60
    clock.shift(timedelta(seconds=61))
    assert player.client.open(address, method=method).status_code != 429


def test_the_limit_on_new_players_spares_those_already_playing_and_keeps_the_word(app, allow_two):
    allow_two("NEW_PLAYERS")
    first, *others = players = [Player(app) for _ in range(3)]
    assert [player.play(SUGAR, "crane").status for player in players] == [200, 200, 429]
    assert "Send CRANE again" in others[-1].page.text
    assert first.play(path(221), "crane").status == 200


def test_a_right_password_clears_the_count_of_wrong_ones(player):
    for _ in range(2):
        assert [player.post("/admin/login", password="no").status for _ in range(9)] == [422] * 9
        signed_in = player.client.post("/admin/login", data={"password": ADMIN_PASSWORD})
        assert signed_in.status_code == 303


def test_ten_wrong_passwords_lock_out_even_the_right_one(player):
    statuses = [player.post("/admin/login", password="wrong").status for _ in range(10)]
    assert statuses == [422] * 10
    assert player.post("/admin/login", password=ADMIN_PASSWORD).status == 429


@pytest.mark.parametrize(
    ("proxies", "forwarded", "limited"),
    [
        ("0", "203.0.113.{}", True),  # the header is anyone's to write
        ("1", "203.0.113.{}", False),
        ("1", "203.0.113.{}, 198.51.100.1", True),  # only what our proxy added counts
        ("2", "203.0.113.{}, 198.51.100.1", False),
        ("1", "203.0.113.{}:51234", False),
        ("1", "203.0.113.1:5123{}", True),
        ("1", "[2001:db8:{}::1]:51234", False),
        ("1", "[2001:db8:{}::1]", False),
        ("1", "2001:db8::{}", True),
        ("1", "2001:db8:{}::1", False),
    ],
)
def test_addresses_are_told_apart_behind_a_proxy(make_app, allow_two, proxies, forwarded, limited):
    allow_two("RECOVERY")
    client = make_app(trusted_proxies=proxies).test_client()
    for n in range(1, 4):
        page = Page(client.get("/recover?code=A", headers={"X-Forwarded-For": forwarded.format(n)}))
    assert (page.status == 429) == limited


def test_limits_can_be_switched_off(make_app, allow_two):
    allow_two("GUESSES")
    assert len(Player(make_app(rate_limits="off")).play(SUGAR, *MISSES).words) == 6


def test_a_count_begun_while_the_clock_was_ahead_does_not_last_for_days(player, allow_two, clock):
    allow_two("RECOVERY")
    clock.shift(timedelta(days=10))
    assert [player.open("/recover?code=A").status for _ in range(3)][-1] == 429
    clock.shift(timedelta(days=-10))
    assert player.open("/recover?code=A").status != 429
