"""PostgreSQL as it is hosted: behind a pooler, and at several addresses."""

import socket
from functools import partial

import pytest
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from app.settings import read_database_url
from app.storage import postgres as driver
from app.storage.database import db
from tests.support import pgbouncer
from tests.support.moments import path
from tests.support.player import SUGAR, Player
from tests.support.site import count, query, together

pytestmark = pytest.mark.only_on("postgresql")


def test_a_site_migrates_and_is_played_through_pgbouncer(
    require, make_app, postgres, empty_database
):
    def play(player):
        for number in range(221, 225):
            assert player.win(number, turns=3).board["data-status"] == "won"
        return player.open("/stats/history.csv").html

    require(pgbouncer.binary(), "PgBouncer")
    with pgbouncer.pooled(postgres, empty_database()) as url:
        app = make_app(database_url=url)
        histories = together(*(partial(play, Player(app)) for _ in range(4)))
        assert [len(history.splitlines()) for history in histories] == [5] * 4
        assert count(app, "guesses") == 4 * 4 * 3
        assert {query(app, "SHOW lock_timeout")[0] for _ in range(6)} == {("3s",)}
        assert query(app, "SELECT name FROM pg_prepared_statements") == []


def test_a_url_with_several_hosts_finds_the_one_that_is_up(make_app, new_database):
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        url = new_database().replace("@", f"@127.0.0.1:{down.getsockname()[1]},")
        assert Player(make_app(database_url=url)).play(path(221), "crane").words == ["crane"]


@pytest.mark.parametrize(
    ("text", "password", "hosts", "ports", "wanted"),
    [
        ("me:a,b@one:6432,two/site", "a,b", "one,two", "6432,5432", "read-write"),
        ("[::1]:1,two:2/site?target_session_attrs=primary", None, "::1,two", "1,2", "primary"),
    ],
)
def test_several_hosts_are_read_as_postgres_writes_them(text, password, hosts, ports, wanted):
    url = read_database_url(f"postgresql://{text}")
    assert (url.password, url.database) == (password, "site")
    assert url.query == {"host": hosts, "port": ports, "target_session_attrs": wanted}


def test_the_operators_own_options_still_reach_the_server(make_app, new_database):
    app = make_app(database_url=f"{new_database()}?options=-c%20work_mem%3D7MB")
    assert query(app, "SHOW work_mem") == [("7MB",)]


def test_only_a_request_gives_up_on_a_statement_that_gets_no_answer(app, player, monkeypatch):
    monkeypatch.setattr(driver, "STATEMENT_SECONDS", 0.1)
    query(app, "SELECT pg_sleep(0.3)")
    with app.test_request_context(), pytest.raises(OperationalError, match="no answer in"):
        db.session.execute(text("SELECT pg_sleep(30)"))
    monkeypatch.setattr(driver, "STATEMENT_SECONDS", 10)
    assert player.play(SUGAR, "crane").words == ["crane"]
