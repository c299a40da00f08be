import logging
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from app.rules import days
from tests.support.browsers import PHONE, Tab, launch_chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def chromium(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def serve():
    """Serves a WSGI app from this process, so that it shares the test's clock."""
    servers = []
    logging.getLogger("werkzeug").setLevel(logging.ERROR)

    def serve(app):
        servers.append(make_server("127.0.0.1", 0, app, threaded=True))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].port}"

    yield serve
    for server in servers:
        server.shutdown()


@pytest.fixture
def site(app, serve):
    return serve(app)


@pytest.fixture
def new_tab(chromium, site):
    """Opens a page in a new profile: a phone with no animation, unless told otherwise."""
    tabs = []

    def new_tab(address=None, **options):
        usual = {"viewport": PHONE, "reduced_motion": "reduce", "timezone_id": "UTC"}
        context = chromium.new_context(base_url=site, **(usual | options))
        context.clock.set_system_time(days.now())
        tabs.append(Tab(context.new_page()))
        if address:
            tabs[-1].page.goto(address)
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
