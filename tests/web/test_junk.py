"""Whatever is sent, to whichever route, nothing answers 500."""

import pickle
import re
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.workers import queue
from tests.support.groups import Group, parts_of, send_challenge
from tests.support.junk import FIELDS, NASTY
from tests.support.player import SUGAR, Player
from tests.support.routes import DESTRUCTIVE, every_route
from tests.support.site import ADMIN_PASSWORD

junk = st.sampled_from(NASTY) | st.text(max_size=30)
HEADERS = [
    "Origin",
    "X-Forwarded-For",
    "X-Forwarded-Proto",
    "Accept-Encoding",
    "HX-Request",
    "Host",
]


@pytest.fixture(scope="module")
def solved():
    return {}


@pytest.fixture(autouse=True)
def _solve_each_question_once(monkeypatch, solved):
    """Most junk leaves the solver with the same few costly questions, whose answers never vary."""
    run_for = queue.SOLVER.run_for

    def remembering(caller, call):
        question = pickle.dumps(call)
        if question not in solved:
            solved[question] = run_for(caller, call)
        return solved[question]

    monkeypatch.setattr(queue.SOLVER, "run_for", remembering)


@pytest.fixture
def site(make_app):
    """Every route, each with a client for whom it has something to work on.

    The destructive routes have a player of their own, or the rest would soon meet only 404s.
    """
    app = make_app(rate_limits="off", trusted_proxies="1")
    app.testing = False
    kept, spare = routes_of_a_new_player(app), routes_of_a_new_player(app)
    return [
        spare_route if endpoint in DESTRUCTIVE else route
        for route, spare_route, (_, _, endpoint) in zip(kept, spare, every_route(app), strict=True)
        if endpoint != "admin.sign_out"
    ]


def routes_of_a_new_player(app):
    player = Player(app)
    player.client.post("/admin/login", data={"password": ADMIN_PASSWORD})
    group = Group(player)
    group.start_run(219, 220)
    player.win(1)
    routes = every_route(app, **parts_of(group, send_challenge(player)))
    player.play(SUGAR, "crane")
    return [(player.client, method, address) for method, address, _ in routes]


def as_query_and_form(fields):
    text = urlencode(fields)
    return {"query_string": text, "data": text, "content_type": "application/x-www-form-urlencoded"}


def assert_no_server_error(client, method, address, **request):
    with client.open(address, method=method, **request) as response:
        assert response.data is not None
        assert response.status_code < 500, (method, address, request)


@pytest.mark.parametrize("part", range(4))
def test_every_route_survives_each_nasty_value_in_every_field(site, part):
    for value in NASTY[part::4]:
        fields = dict.fromkeys(FIELDS if len(value) < 99 else FIELDS[:2], value)
        # An edition, an attempt or a method that is refused would hide the other fields.
        sound = {"edition": "", "attempt": "", "method": "frequency", "turn": ""}
        shallow, deep = as_query_and_form(fields), as_query_and_form(fields | sound)
        for client, method, address in site:
            request = deep if address.count("/") > 1 else shallow
            assert_no_server_error(client, method, address, **request)


@settings(max_examples=1200)
@given(st.data(), st.dictionaries(st.sampled_from(FIELDS), junk, max_size=12))
def test_every_route_survives_any_mixture_of_fields(site, data, fields):
    client, method, address = data.draw(st.sampled_from(site))
    assert_no_server_error(client, method, address, **as_query_and_form(fields))


@settings(max_examples=400)
@given(st.data(), junk)
def test_every_route_survives_junk_in_its_path(site, data, value):
    client, method, address = data.draw(st.sampled_from(site))
    spoilt = re.sub(r"[0-9a-f]{12,}|2022-01(-25)?|220|1$|compare|site\.css", quote(value), address)
    assert_no_server_error(client, method, spoilt)


@settings(max_examples=600)
@given(
    st.data(),
    st.dictionaries(st.sampled_from(["player", "zone", "preferences", "session", "admin"]), junk),
    st.dictionaries(st.sampled_from(HEADERS), junk, max_size=2),
)
def test_every_route_survives_forged_cookies_and_headers(site, data, cookies, headers):
    client, method, address = data.draw(st.sampled_from(site))
    headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
    environ = {
        f"HTTP_{name.upper().replace('-', '_')}": re.sub("[\r\n]", "", value)
        .encode()
        .decode("latin-1")
        for name, value in headers.items()
    }
    stranger = client.application.test_client(use_cookies=False)
    assert_no_server_error(stranger, method, address, environ_overrides=environ)
