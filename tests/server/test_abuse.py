"""The limits and guards as the real server applies them, with nothing lowered for the test."""

import socket
from contextlib import closing
from http.client import HTTPConnection
from itertools import product
from urllib.parse import urlencode

import httpx
import pytest

from tests.support.junk import FIELDS, NASTY
from tests.support.player import HTMX, SUGAR, Player
from tests.support.routes import every_route
from tests.support.server import Server
from tests.support.site import ADMIN_PASSWORD


@pytest.mark.only_on("sqlite")
def test_behind_a_proxy_each_limit_stops_one_address_and_not_the_next(server_clock):
    limits = {
        ("POST", f"{SUGAR}/guess"): 1200,
        ("GET", f"{SUGAR}/suggestions"): 900,
        ("GET", "/recover?code=A"): 300,
        ("POST", "/admin/login"): 10,
    }

    def status(request, sender):
        client.request(*request, headers=HTMX | {"X-Forwarded-For": sender, "Cookie": cookie})
        with client.getresponse() as reply:
            reply.read()
            return reply.status

    cookie = f"player={'a' * 32}"
    settings = server_clock | {"TEST_CLOCK_STOPPED": "yes", "WORDLE_TRUSTED_PROXIES": "1"}
    with Server(settings) as server, closing(HTTPConnection("127.0.0.1", server.port)) as client:
        for request, allowed in limits.items():
            statuses = [status(request, "203.0.113.1") for _ in range(allowed + 1)]
            assert statuses.index(429) == allowed
            assert status(request, "203.0.113.2") != 429
        assert server.output.count("429 for") == len(limits)
        assert "203.0.113" not in server.output


def test_behind_https_the_cookie_is_secure(shared):
    page = shared.test_client().get(SUGAR, headers={"X-Forwarded-Proto": "https"})
    assert "; Secure" in page.headers["Set-Cookie"]
    assert 'og:image" content="https://' in page.text


def test_no_route_answers_junk_with_a_500(app):
    with Server({"WORDLE_RATE_LIMITS": "off"}) as server:
        player = Player(server)
        player.post("/admin/login", password=ADMIN_PASSWORD)
        for turn, (method, address, endpoint) in enumerate(every_route(app)):
            for value in NASTY[turn % 8 :: 8] if endpoint != "admin.sign_out" else ():
                fields = urlencode(dict.fromkeys(FIELDS, value[:30]))
                form = {"data": fields, "content_type": "application/x-www-form-urlencoded"}
                reply = player.client.open(f"{address}?{fields}", method=method, **form)
                assert reply.status_code < 500, (method, address, value)
        assert "Traceback" not in server.output


def test_an_oversized_request_is_answered_before_its_body_is_sent(shared):
    with socket.create_connection(("127.0.0.1", shared.port), 30) as client:
        client.sendall(b"POST /settings HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
        assert client.recv(100).startswith(b"HTTP/1.1 413")


def test_an_oversized_request_that_gives_no_length_is_cut_off(shared):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    with shared.player() as player:
        for address in (f"{SUGAR}/guess", "/embed/2022-01-25/guess"):
            body = iter([b"guess=crane&x=", b"a" * 20_000])
            assert player.post(address, content=body, headers=form).status_code == 413


def test_raw_junk_gets_no_500(shared):
    paths = ["/%ff%00", "/puzzle/%c0%af", "/find?q=%ff%00", "/solver?word=%ed%a0%80", "//", "/?%"]
    headers = [{}, {"Cookie": b"player=\xff\xfe; zone=\xe9"}, {"Host": "a b"}, {"Host": "[::"}]
    crashes = shared.output.count("Traceback")
    with httpx.Client(trust_env=False, verify=False) as client:
        for path, header in product(paths, [*headers, {"Host": "a..b"}, {"Accept": b"\xff"}]):
            assert client.get(shared.url + path, headers=header).status_code < 500
    assert shared.output.count("Traceback") == crashes


def test_a_header_spelt_with_underscores_does_not_pass_for_the_proxys(shared):
    with shared.player(headers={"X_Forwarded_Proto": "https"}) as player:
        assert "Secure" not in player.get(SUGAR).headers["Set-Cookie"]
