"""A database in trouble gives a 503 and a message, /healthz says so, and play resumes."""

from contextlib import contextmanager

import pytest
from sqlalchemy import text

from app import database
from app.database import db
from tests.support.player import HTMX, SUGAR, Page, Player
from tests.support.postgres import Postgres
from tests.support.site import count


def assert_rides_out(outage, app):
    player = Player(app)
    player.play(SUGAR, "crane")
    with outage:
        reply, health = player.send("moist", headers=HTMX), player.client.get("/healthz")
        page = Page(player.send("moist"))
    assert (reply.status_code, health.status_code, page.status) == (503, 503, 503)
    assert ("Nothing is lost" in reply.text, reply.headers["Retry-After"]) == (True, "2")
    assert "Send MOIST again" in page.text
    assert player.client.get("/healthz").text == "ok\n"
    assert player.guess("moist").words == ["crane", "moist"]
    assert count(app, "guesses") == 2


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 1)


def test_a_locked_database(app):
    @contextmanager
    def locked():
        with app.app_context():
            engine = db.engine
        lock = "BEGIN IMMEDIATE" if engine.name == "sqlite" else "LOCK games, site_values"
        with engine.connect() as other:
            other.execute(text(lock))
            yield

    assert_rides_out(locked(), app)


def test_a_full_disk(make_app):
    """The operating system refuses to let any file grow, as it does when the disk is full."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full():
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    app = make_app(database_url=None)
    app.logger.disabled = True  # its log is a file too
    try:
        assert_rides_out(full(), app)
    finally:
        app.logger.disabled = False


def test_a_restarting_postgres(make_app, postgres):
    with Postgres() as own:

        @contextmanager
        def stopped():
            own.stop()
            yield
            own.start()

        app = make_app(database_url=own.new_database())
        assert_rides_out(stopped(), app)
        with stopped():
            pass
        assert Player(app).play(SUGAR, "crane").status == 200  # not one request is lost after it
