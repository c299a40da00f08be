import io
import logging

import pytest
from flask import request

from app.web import security
from tests.support.player import SUGAR, Player
from tests.support.routes import every_path
from tests.support.site import ADMIN_PASSWORD, dump


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:8001"},
        {"Origin": "null"},
    ],
)
def test_no_route_takes_a_write_from_another_site(app, admin, headers):
    admin.play(SUGAR, "crane")
    before = dump(app)
    for address in every_path(app, "POST"):
        response = admin.client.post(address, data={"guess": "moist"}, headers=headers)
        assert (response.status_code, response.headers.get("Set-Cookie")) == (403, None)
    assert dump(app) == before


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Site": "same-origin"}, {"Origin": "http://localhost"}]
)
def test_our_own_pages_may_write(player, headers):
    player.open(SUGAR)
    assert player.send("crane", headers=headers).status_code == 303


def test_every_page_has_a_strict_policy_and_nothing_inline_or_from_elsewhere(app, admin):
    admin.win(220)
    for address in every_path(app, "GET"):
        page = admin.open(address)
        if page.response.mimetype == "text/html":
            policy = page.response.headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'none'")
            assert "unsafe" not in policy
            assert not page.soup.select("[style], style, script:not([src])"), address
            sources = [tag.get("src") or tag["href"] for tag in page.soup.select("[src], link")]
            assert all(source.startswith(("/static/", "/manifest")) for source in sources)


def test_behind_https_every_cookie_is_secure(make_app):
    client, https = make_app(trusted_proxies="1").test_client(), {"X-Forwarded-Proto": "https"}
    responses = [
        client.post("/settings", data={"theme": "dark"}, headers=https),
        client.post("/admin/login", data={"password": ADMIN_PASSWORD}, headers=https),
    ]
    cookies = [cookie for each in responses for cookie in each.headers.getlist("Set-Cookie")]
    names = {cookie.partition("=")[0] for cookie in cookies}
    assert names == {"player", "preferences", "session", "admin"}
    assert all("; Secure" in cookie and "; HttpOnly" in cookie for cookie in cookies)
    assert "Secure" not in client.get("/").headers["Set-Cookie"]


def test_a_request_that_is_too_large_is_refused_unread(app, player):
    for address in set(every_path(app, "POST")) - {"/import"}:
        body = io.BytesIO(b"guess=" + b"a" * 20_000)
        form = "application/x-www-form-urlencoded"
        response = player.client.post(address, input_stream=body, content_type=form)
        assert (response.status_code, body.tell()) == (413, 0), address
        assert "the limit is 16 kB" in response.text


@pytest.mark.parametrize("kind", ["multipart/form-data", "application/x-www-form-urlencoded"])
def test_a_route_can_take_a_larger_body_and_refuses_in_its_own_words(app, kind):
    @app.post("/essay")
    @security.takes_up_to(1_000_000, "An essay can be 1 MB.")
    def essay():
        return str(len(request.form["text"]))

    def send(size):
        return app.test_client().post("/essay", data={"text": "a" * size}, content_type=kind)

    assert send(999_000).text == "999000"
    refused = send(1_000_001)
    assert (refused.status_code, "An essay can be 1 MB." in refused.text) == (413, True)


def test_neither_the_database_nor_the_log_holds_an_address_a_token_or_a_secret(app, caplog):
    player = Player(app)
    player.client.environ_base["REMOTE_ADDR"] = "203.0.113.9"
    with caplog.at_level(logging.INFO):
        player.play(SUGAR, "crane")
        player.post("/admin/login", password=ADMIN_PASSWORD + "!")
        player.client.post("/recover?code=TOPSECRET", headers={"Origin": "http://example.org"})
    assert "Admin sign-in failed" in caplog.text
    assert "403 for devices.recover" in caplog.text
    kept = caplog.text + str(dump(app))
    token = player.client.get_cookie("player").value
    assert not any(secret in kept for secret in ("203.0.113", token, ADMIN_PASSWORD, "TOPSECRET"))
