import io
import logging

import pytest
from flask import request
from hypothesis import given, settings
from hypothesis import strategies as st
from werkzeug.test import EnvironBuilder, run_wsgi_app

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
@pytest.mark.only_on("sqlite")
def test_our_own_pages_may_write(player, headers):
    player.open(SUGAR)
    assert player.send("crane", headers=headers).status_code == 303


@pytest.mark.only_on("sqlite")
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


@pytest.mark.only_on("sqlite")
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


@pytest.mark.only_on("sqlite")
def test_a_request_that_is_too_large_is_refused_unread(app, player):
    for address in set(every_path(app, "POST")) - {"/import"}:
        body = io.BytesIO(b"guess=" + b"a" * 20_000)
        form = "application/x-www-form-urlencoded"
        response = player.client.post(address, input_stream=body, content_type=form)
        assert (response.status_code, body.tell()) == (413, 0), address
        assert "the limit is 16 kB" in response.text


@pytest.mark.parametrize("kind", ["multipart/form-data", "application/x-www-form-urlencoded"])
@pytest.mark.only_on("sqlite")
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


@pytest.mark.only_on("sqlite")
def test_a_missing_static_file_is_a_page_like_any_other(player):
    headers = player.client.get("/static/nothing.css").headers
    assert (headers["Cache-Control"], "Content-Security-Policy" in headers) == ("no-store", True)
    assert "Set-Cookie" not in player.client.get("/static/site.css").headers


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("header", "host"),
    [("my_site:8000", "my_site:8000"), ("Site.Test.:80", "site.test."), ("[::1]:81", "[::1]:81")],
)
def test_any_host_name_that_a_browser_takes_can_be_played_on(app, header, host):
    client = app.test_client(use_cookies=False)
    headers = {"Host": header, "Origin": f"http://{host}", "Cookie": f"player={'a' * 32}"}
    assert (
        client.post(f"{SUGAR}/guess", data={"guess": "crane"}, headers=headers).status_code == 303
    )
    assert f'content="http://{host}/static/' in client.get(SUGAR, headers=headers).text


@pytest.mark.only_on("sqlite")
@given(host=st.sampled_from(["a..b", ".", "a" * 64]) | st.text("a._-:[]0é ", min_size=1))
@settings(max_examples=40)
def test_a_host_that_is_no_name_is_refused_in_so_many_words(app, host):
    environ = EnvironBuilder("/help").get_environ() | {"HTTP_HOST": host}
    content, status, _ = run_wsgi_app(app, environ)
    assert status == "200 OK" or b"no valid host name" in b"".join(content)
    assert status == "400 BAD REQUEST" or not (".." in host or " " in host or len(host) == 64)
