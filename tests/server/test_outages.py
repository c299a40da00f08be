"""A database in trouble gives a 503 and a message, /healthz says so, and play resumes."""

from contextlib import contextmanager

import psutil
import pytest
from sqlalchemy import text

from app.storage.database import db
from tests.support.player import HTMX, SUGAR, Page, Player
from tests.support.server import Server
from tests.support.site import count, together


def assert_rides_out(outage, server, app):
    player = Player(server)
    player.play(SUGAR, "crane")
    with outage:
        reply, plain, health, status = together(
            lambda: player.send("moist", headers=HTMX),
            lambda: Page(player.send("moist")),
            lambda: player.client.get("/healthz"),
            lambda: player.client.get("/statusz"),
        )
    assert (reply.status_code, plain.status, health.status_code) == (503, 503, 503)
    assert ("Nothing is lost" in reply.text, reply.headers["Retry-After"]) == (True, "2")
    assert (status.status_code, status.json["problems"]) == (503, ["The database is unavailable."])
    assert "Send MOIST again" in plain.text
    assert player.client.get("/healthz").text == "ok\n"
    assert player.guess("moist").words == ["crane", "moist"]
    assert count(app, "guesses") == 2


def test_a_locked_database(app):
    @contextmanager
    def locked():
        with app.app_context():
            engine = db.engine
        lock = "BEGIN IMMEDIATE" if engine.name == "sqlite" else "LOCK games, site_values"
        with engine.connect() as other:
            other.execute(text(lock))
            yield

    with Server({}) as server:
        assert_rides_out(locked(), server, app)
        assert "503 for play.guess: database unavailable" in server.output


@pytest.mark.only_on("sqlite")
def test_a_full_disk(app, require):
    """The operating system refuses to let any file grow, as it does when the disk is full."""
    require(hasattr(psutil, "RLIMIT_FSIZE"), "Linux")

    @contextmanager
    def full():
        worker = server.worker
        usual = worker.rlimit(psutil.RLIMIT_FSIZE)
        worker.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        yield
        worker.rlimit(psutil.RLIMIT_FSIZE, usual)

    with Server({}) as server:
        assert_rides_out(full(), server, app)


@pytest.mark.only_on("postgresql")
def test_a_restarting_postgres(app, postgres):
    with Server({}) as server:
        assert_rides_out(postgres.stopped(), server, app)
        with postgres.stopped():
            pass
        assert Player(server).play(SUGAR, "crane").status == 200  # no request is lost after it


@pytest.mark.only_on("postgresql")
def test_a_frozen_postgres(app, postgres):
    with Server({}) as server:
        assert_rides_out(postgres.frozen(), server, app)


@pytest.mark.only_on("postgresql")
def test_a_worker_that_dies_again_and_again_while_postgres_is_down(app, postgres):
    @contextmanager
    def stopped_with_new_worker():
        with postgres.stopped():
            for _ in range(2):
                server.kill_worker()
            server.wait()
            assert "Starting without the database" in server.output
            assert server.test_client().get("/static/site.css").status_code == 200
            yield

    with Server({}) as server:
        assert_rides_out(stopped_with_new_worker(), server, app)
