import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count as counting
from random import Random

import httpx
import pytest

from app.admin.filters import Filters
from tests.support.moments import path
from tests.support.player import HTMX, MISSES, SUGAR
from tests.support.recount import assert_dashboard_equals_log
from tests.support.server import COMMAND, Server, board_words, wait_until
from tests.support.site import ADMIN_PASSWORD, count, query


def terminate(server):
    server.process.terminate()


def close_terminal(server):
    for process in server.processes:
        process.send_signal(signal.SIGHUP)


def test_no_answered_guess_is_lost_or_doubled_however_often_the_server_is_killed(app, server_clock):
    answered, done, chance = [], threading.Event(), Random(1)

    def insist(send):
        """Send a request again until it is answered, as a player would."""
        while True:
            try:
                if (reply := send()).status_code != 503:
                    return reply
            except httpx.TransportError:
                time.sleep(0.05)

    def play(client, numbers):
        for number in numbers:
            for turn, word in enumerate(["xylyl", "fuzee", "qajaq", "zoppo"], 1):
                fields = {"guess": word, "turn": turn}
                address = f"{path(number)}/guess"
                reply = insist(lambda: client.post(address, data=fields, headers=HTMX))  # noqa: B023
                assert board_words(reply.text)[turn - 1 :] == [word]
                answered.append((number, turn, word))
            if done.is_set():
                return

    def watch(client):
        while not done.is_set():
            assert insist(lambda: client.get("/admin")).status_code == 200

    environment = server_clock | {"WORDLE_RATE_LIMITS": "off"}
    with (
        Server(environment, workers=2) as server,
        ThreadPoolExecutor(5) as pool,
        ExitStack() as stack,
    ):
        clients = [stack.enter_context(server.player()) for _ in range(5)]
        clients[4].post("/admin/login", data={"password": ADMIN_PASSWORD})
        jobs = [pool.submit(play, clients[n], counting(n, 4)) for n in range(4)]
        jobs.append(pool.submit(watch, clients[4]))
        try:
            for _ in range(6):
                target = len(answered) + chance.randrange(20, 200)
                wait_until(lambda: len(answered) > target)  # noqa: B023
                server.kill()
                server.launch()
        finally:
            done.set()
        for job in jobs:
            job.result()

    logged = "SELECT number, turn, guesses.word FROM guesses JOIN games ON games.id = game_id"
    assert sorted(query(app, logged)) == sorted(answered)
    assert count(app, "players") == 4
    assert_dashboard_equals_log(app, Filters())


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("stop", [terminate, close_terminal])
def test_a_request_in_flight_finishes_before_the_server_stops(app, stop):
    with Server({}) as server, server.player() as player:
        body = f"guess={MISSES[0]}".encode()
        head = (
            f"POST {SUGAR}/guess HTTP/1.1\r\nHost: x\r\n"
            f"Cookie: player={player.cookies['player']}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
            "Expect: 100-continue\r\n\r\n"
        )
        with socket.create_connection(("127.0.0.1", server.port), 60) as connection:
            connection.sendall(head.encode())
            assert b"100 Continue" in connection.recv(100)  # the app is now reading the body
            stop(server)
            time.sleep(1)
            connection.sendall(body)
            assert connection.recv(100).startswith(b"HTTP/1.1 303")
        assert server.process.wait(60) == 0
    assert count(app, "guesses") == 1


@pytest.mark.only_on("sqlite")
def test_under_nohup_the_server_outlives_its_terminal(environment):
    with Server({}, command=["nohup", *COMMAND]) as server, server.player() as player:
        worker = server.worker
        close_terminal(server)
        time.sleep(0.5)
        assert (player.get("/healthz").text, server.worker) == ("ok\n", worker)
