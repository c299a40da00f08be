import os
import sqlite3
import stat
from functools import partial
from pathlib import Path
from unittest import mock

import pytest

from app.server import chores
from app.storage.database import db
from tests.support.player import HTMX, SUGAR, Player
from tests.support.site import query

pytestmark = pytest.mark.only_on("sqlite")


def modes_in(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}


def test_an_old_sqlite_is_refused_at_the_start_with_a_way_out(cli, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    line = cli("serve").failure
    assert all(part in line for part in ("SQLite 3.34.1", "3.35", "--managed-python", "PostgreSQL"))


@pytest.mark.parametrize(("found", "left"), [(None, 0o600), (0o644, 0o600), (0o640, 0o640)])
def test_the_live_files_are_not_for_everyone_to_read(make_app, tmp_path, found, left):
    usual = os.umask(0o022)
    try:
        if found:
            (tmp_path / "site").touch(found)
        Player(make_app(database_url=f"sqlite:///{tmp_path}/site")).play(SUGAR, "crane")
    finally:
        os.umask(usual)
    assert modes_in(tmp_path) == dict.fromkeys(("site", "site-wal", "site-shm"), left)


def overwrite_root_page(app, name):
    """Returns a function that puts the page back."""
    ((page,),) = query(app, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    ((size,),) = query(app, "PRAGMA page_size")

    def swap(content):
        with app.app_context():
            db.engine.dispose()
            path = Path(db.engine.url.database)
        with path.open("rb+") as file:
            file.seek((page - 1) * size)
            old = file.read(size)
            file.seek((page - 1) * size)
            file.write(content)
        return old

    return partial(swap, swap(b"\xff" * size))


def test_a_damaged_page_where_the_next_guess_goes_fails_the_health_check_at_once(app, player):
    player.play(SUGAR, "crane")
    overwrite_root_page(app, "guesses")
    assert player.client.get("/healthz").status_code == 503
    assert player.send("moist", headers=HTMX).status_code == 503


def test_damage_that_any_request_meets_fails_every_workers_check_until_a_restart(
    app, make_app, player, caplog
):
    player.play(SUGAR, "crane")
    mend = overwrite_root_page(app, "refused_words")
    assert player.send("abcde", headers=HTMX).status_code == 503
    monitor = make_app().test_client()
    assert monitor.get("/healthz").text == "database damaged\n"
    assert monitor.get("/statusz").json["problems"] == ["The database is damaged."]
    assert "restore a backup" in caplog.text
    mend()
    with mock.patch("threading.Thread"):
        chores.start(app)
    assert monitor.get("/healthz").text == "ok\n"
