import re
import signal
import sys
from contextlib import ExitStack
from functools import partial

import pytest

from tests.support.feed import hang
from tests.support.moments import LAST_SHIPPED, TODAY
from tests.support.player import HTMX, MISSES, SUGAR, Player
from tests.support.server import COMMAND, Server, board_words, is_alive, wait_until
from tests.support.site import ADMIN_PASSWORD, count, together


@pytest.mark.only_on("sqlite")
def test_the_first_start_prints_a_password_once(environment, empty_database):
    environment.setenv("WORDLE_DATABASE_URL", empty_database())
    environment.delenv("WORDLE_ADMIN_PASSWORD")
    with Server({}, workers=2, command=COMMAND) as server:
        (password,) = re.findall(r"Admin password.*: (\S+)", server.output)
    with Server({}) as server, server.player(follow_redirects=True) as operator:
        assert "No games yet" in operator.post("/admin/login", data={"password": password}).text
        assert "password" not in server.output


def test_the_first_visitor_gets_todays_official_word_and_no_date_is_asked_twice(feed, server_clock):
    with Server(server_clock, workers=2) as server, server.player() as player:
        assert 'data-edition="official"' in player.get("/").text
        wait_until(lambda: "from the feed" in server.output)
        assert sorted(feed.asked) == list(range(LAST_SHIPPED + 1, TODAY + 4))
        assert not any(feed.word(number) in server.output.split() for number in feed.asked)


@pytest.mark.only_on("sqlite")
def test_the_server_works_and_stops_while_the_feed_hangs(feed, server_clock):
    feed.behaviour = hang
    with Server(server_clock) as server, server.player() as player:
        assert 'data-edition="original"' in player.get("/").text
        server.process.terminate()
        assert server.process.wait(60) == 0


@pytest.mark.parametrize("workers", [1, 2])
def test_two_servers_start_and_migrate_together_and_serve_one_player_in_turn(
    make_app, environment, empty_database, workers
):
    environment.setenv("WORDLE_DATABASE_URL", empty_database())
    servers = [Server({}, workers=workers) for _ in range(2)]
    with ExitStack() as stack:
        together(*(partial(stack.enter_context, server) for server in servers))
        player = stack.enter_context(servers[0].player())
        for turn, word in enumerate(MISSES, 1):
            address = f"{servers[turn % 2].url}{SUGAR}/guess"
            reply = player.post(address, data={"guess": word, "turn": turn}, headers=HTMX)
            assert board_words(reply.text) == list(MISSES[:turn])
        player.post(f"{servers[0].url}/admin/login", data={"password": ADMIN_PASSWORD})
        assert player.get(f"{servers[1].url}/admin/latest").status_code == 200
    assert count(make_app(), "guesses") == 6


@pytest.mark.only_on("sqlite")
def test_a_second_server_cannot_share_the_port(cli, shared):
    assert "Can't listen" in cli("--port", shared.port).failure


@pytest.mark.only_on("sqlite")
def test_the_first_page_does_not_start_the_solver(environment):
    with Server({}) as server, server.player() as player:
        player.get(SUGAR)
        assert server.worker.children() == []
        player.get(f"{SUGAR}/suggestions")
        assert len(server.worker.children()) == 1


@pytest.mark.only_on("sqlite")
def test_no_process_outlives_a_killed_server(environment):
    with Server({}, workers=2) as server, server.player() as player:
        player.get("/solver")
        processes = server.processes
        server.process.send_signal(signal.SIGKILL)
        wait_until(lambda: not any(map(is_alive, processes)))
        assert server.port_is_free()


@pytest.mark.only_on("sqlite")
def test_another_wsgi_server_runs_the_app_and_its_chores(environment, tmp_path):
    script = (
        "import sys, werkzeug, app.server\n"
        "werkzeug.run_simple('127.0.0.1', int(sys.argv[2]), app.server.served_app(), threaded=True)"
    )
    with Server(
        {"WORDLE_BACKUP_DIR": str(tmp_path)}, command=[sys.executable, "-c", script]
    ) as server:
        assert Player(server).play(SUGAR, "crane").words == ["crane"]
        wait_until(lambda: server.test_client().get("/statusz").json["last_backup_at"])
        assert len(list(tmp_path.glob("wordle-*.sqlite3"))) == 1
