"""The block in docs/running.md, in a real nginx, in front of the real server."""

import hashlib

import httpx
import pytest

from tests.support import nginx
from tests.support.player import HTMX, SUGAR
from tests.support.server import board_words
from tests.support.trial_site import TOO_LARGE


@pytest.fixture(scope="module")
def proxy(require, shared, tmp_path_factory):
    require(nginx.binary(), "nginx")
    with nginx.documented_proxy(tmp_path_factory.mktemp("nginx"), shared.port) as started:
        yield started


@pytest.fixture
def browser(proxy):
    options = {"base_url": proxy.url, "headers": {"Origin": proxy.url}, "timeout": 60}
    with httpx.Client(verify=proxy.trust, trust_env=False, **options) as client:
        yield client


def test_a_game_is_played_over_https(browser, proxy):
    page = browser.get(SUGAR)
    assert "; Secure" in page.headers["Set-Cookie"]
    assert f'og:image" content="{proxy.url}/' in page.text
    reply = browser.post(f"{SUGAR}/guess", data={"guess": "crane"}, headers=HTMX)
    assert board_words(reply.text) == ["crane"]


def test_the_largest_upload_gets_through(browser):
    essay = b"a" * 25_000_000
    assert browser.post("/essay", files={"file": essay}).text == hashlib.sha256(essay).hexdigest()


def test_a_larger_one_is_refused_in_the_sites_own_words(browser):
    reply = browser.post("/essay", files={"file": b"a" * 60_000_000})
    assert (reply.status_code, TOO_LARGE in reply.text) == (413, True)


def test_a_download_that_is_cut_off_does_not_look_whole(browser):
    assert len(browser.get("/rows.csv?last=500").text.splitlines()) == 501
    with pytest.raises(httpx.RemoteProtocolError):
        browser.get("/rows.csv?broken=50")
