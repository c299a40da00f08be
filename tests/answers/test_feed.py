"""Reaching the feed. Every address here is a stand-in on loopback, or is never connected to."""

import os

import httpx
import pytest

from app.answers import feed as client
from app.answers.proxies import proxy_for
from tests.support.feed import Feed, redirect_to, reply


@pytest.fixture(autouse=True)
def _no_proxy_settings(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def feed():
    with Feed(horizon=999) as stand_in:
        yield stand_in


@pytest.fixture
def other():
    """A second server, which can be a mirror or a proxy."""
    with Feed(horizon=999) as stand_in:
        stand_in.words[220] = "other"
        yield stand_in


def read(feed, number=220):
    return client.Reader(feed.url).word_of(number)


def test_the_first_puzzles_reply_has_no_number(feed):
    assert read(feed, 0) == feed.word(0)
    with pytest.raises(client.NotPublished):
        read(feed, -1)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_is_followed(feed, other, status):
    feed.behaviour = redirect_to(other.url, status)
    assert read(feed) == "other"


def test_redirects_that_go_round_are_given_up_on(feed):
    feed.behaviour = redirect_to("/again/{date}.json")
    with pytest.raises(client.FeedError, match="redirected more than 5 times"):
        read(feed)
    assert len(feed.asked) == 6


@pytest.mark.parametrize("scheme", ["ftp", "file"])
def test_a_redirect_to_another_protocol_is_refused(feed, other, scheme):
    feed.behaviour = redirect_to(other.url.replace("http", scheme))
    with pytest.raises(client.FeedError, match="not HTTPS"):
        read(feed)


@pytest.mark.parametrize("port", ["port", "99999"])
def test_a_redirect_with_a_broken_address_is_a_bad_reply(feed, port):
    feed.behaviour = reply(302, Location=f"http://127.0.0.1:{port}/")
    with pytest.raises(client.FeedError, match="broke off"):
        read(feed)


def test_a_redirect_never_leaves_https():
    secure, plain = httpx.URL("https://127.0.0.1/"), httpx.URL("http://127.0.0.1/")
    client._check_redirect(plain, secure)
    with pytest.raises(client.FeedError, match="not HTTPS"):
        client._check_redirect(secure, plain)


def test_ranges_in_no_proxy_neither_stop_the_feed_nor_the_proxy(feed, other, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "::1/128,fd00::/8")
    assert read(feed) == feed.word(220)
    monkeypatch.setenv("HTTP_PROXY", f"127.0.0.1:{other.server_port}")
    assert read(feed) == "other"
    monkeypatch.setenv("NO_PROXY", "::1/128, fd00::/8, 127.0.0.0/8")
    assert read(feed) == feed.word(220)


@pytest.mark.parametrize(
    ("no_proxy", "direct", "proxied"),
    [
        ("::1/128", "[::1]:8000", "[::2]"),
        ("fd00::/8", "[fd12::7]", "127.0.0.1"),
        ("[::1]", "[::1]", "localhost"),
        ("127.0.0.1/30", "127.0.0.2", "127.0.0.4"),
        ("feed.test", "www.feed.test", "myfeed.test"),
        ("a.test .FEED.test", "www.feed.test", "b.test"),
        ("*.feed.test", "www.feed.test", "test"),
        ("feed.test:8443", "feed.test:8443", "feed.test:9443"),
        ("https://feed.test", "feed.test", "b.test"),
    ],
)
def test_no_proxy_takes_addresses_ranges_and_domains(monkeypatch, no_proxy, direct, proxied):
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", no_proxy)
    assert proxy_for(httpx.URL(f"https://{direct}/")) is None
    assert proxy_for(httpx.URL(f"https://{proxied}/")) == "http://127.0.0.1:1"
    monkeypatch.setenv("no_proxy", f"{no_proxy},*")
    assert proxy_for(httpx.URL(f"https://{proxied}/")) is None
