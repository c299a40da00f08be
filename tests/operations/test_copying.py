import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.admin.filters import Filters
from tests.support.moments import path
from tests.support.player import SUGAR, Player
from tests.support.recount import assert_dashboard_equals_log
from tests.support.server import Server, wait_until
from tests.support.site import count, dump, query, set_word

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def app(make_app, environment):
    """In the data folder, where a site is unless its operator says otherwise."""
    environment.delenv("WORDLE_DATABASE_URL")
    return make_app()


def test_a_backup_of_a_live_site_restores_whole_with_cookies_valid(app, make_app, cli, tmp_path):
    done = threading.Event()

    def keep_playing():
        while not done.is_set():
            Player(server).win(221, turns=3)

    with Server({"WORDLE_RATE_LIMITS": "off"}) as server, ThreadPoolExecutor() as pool:
        player = Player(server)
        player.play(SUGAR, "crane")
        busy = pool.submit(keep_playing)
        try:
            wait_until(lambda: count(app, "guesses") > 5)
            assert cli("backup", tmp_path / "backup.sqlite3").status == 0
        finally:
            done.set()
        busy.result()

    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "backup.sqlite3", tmp_path / "restored/wordle.sqlite3")
    restored = make_app(data_dir=str(tmp_path / "restored"))
    assert query(restored, "PRAGMA integrity_check") == [("ok",)]
    assert query(restored, "PRAGMA journal_mode") == [("wal",)]
    assert query(restored, "SELECT sum(turns) FROM games") == [(count(restored, "guesses"),)]
    assert restored.secret_key == app.secret_key
    with Server({"WORDLE_DATA_DIR": str(tmp_path / "restored")}) as server:
        assert player.with_same_cookie(server).play(SUGAR, "sugar").words == ["crane", "sugar"]


def test_a_backup_replaces_only_an_earlier_backup(app, make_app, cli, tmp_path):
    assert [cli("backup", tmp_path / "nightly").status for _ in range(2)] == [0, 0]
    (tmp_path / "essay").write_text("mine")
    assert "not an earlier backup" in cli("backup", tmp_path / "essay").failure
    assert "the live database" in cli("backup", tmp_path / "data/wordle.sqlite3").failure
    assert "No such file" in cli("backup", tmp_path / "nowhere/backup").failure
    assert "standard output" in cli("backup", "-").failure
    assert (tmp_path / "essay").read_text() == "mine"

    with closing(sqlite3.connect(tmp_path / "accounts")) as accounts:
        accounts.execute("CREATE TABLE invoices (amount)")
    make_app(data_dir=str(tmp_path / "other"))
    for database in ("accounts", "other/wordle.sqlite3"):
        assert "not an earlier backup" in cli("backup", tmp_path / database).failure


def test_there_is_no_backup_of_nothing_or_of_postgres(cli, environment, tmp_path):
    environment.delenv("WORDLE_DATABASE_URL")
    assert "There is no site" in cli("backup", tmp_path / "backup").failure
    environment.setenv("WORDLE_DATABASE_URL", "postgres://wordle@127.0.0.1:1/wordle")
    assert "pg_dump" in cli("backup", tmp_path / "backup").failure


def test_a_site_moves_to_postgres_whole_and_play_goes_on(
    app, make_app, cli, player, new_postgres_database
):
    cli("demo", "--guesses", 6_000)
    player.play(SUGAR, "crane", "abcde")
    player.recovery_code()
    url = new_postgres_database()
    result = cli("move-to-postgres", url)
    assert "guesses 6,001" in " ".join(result.out.split())

    moved = make_app(database_url=url)
    rows = {name: sorted(rows, key=repr) for name, rows in dump(app).items()}
    assert {name: sorted(rows, key=repr) for name, rows in dump(moved).items()} == rows
    assert player.with_same_cookie(moved).play(SUGAR, "sugar").words == ["crane", "sugar"]
    assert Player(moved).play(path(221), "crane").words == ["crane"]
    assert_dashboard_equals_log(moved, Filters())
    assert "already holds games" in cli("move-to-postgres", url).failure


def test_a_move_does_not_replace_words_that_are_there(app, make_app, cli, new_postgres_database):
    url = new_postgres_database()
    set_word(make_app(database_url=url), 2000, "fuzzy")
    assert "already holds official words" in cli("move-to-postgres", url).failure


def test_a_deleted_players_id_is_not_used_again_after_a_move(
    app, make_app, cli, new_postgres_database
):
    for _ in range(2):
        Player(app).play(SUGAR, "crane")
    query(app, "DELETE FROM players WHERE id = 2")
    url = new_postgres_database()
    assert cli("move-to-postgres", url).status == 0
    moved = make_app(database_url=url)
    Player(moved).play(SUGAR, "crane")
    for table in ("players", "games"):
        assert query(moved, f"SELECT id FROM {table} ORDER BY id") == [(1,), (3,)]
