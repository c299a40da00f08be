"""Whole games by many players against the real server. Name parts to run only those."""

import operator
import socket
import sqlite3
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random

from benchmarks import sites, traffic
from benchmarks.report import Targets
from tests.support.server import COMMAND, Server

WORKERS, PLAYERS, STUDENTS, STALLED = 2, 16, 6, 500
FLOOR = [sys.executable, "-m", "benchmarks.floor"]
MIB = 2**20
random = Random(1)


@contextmanager
def serving(
    copy_of: Path | None = None, command: list[str] = COMMAND, workers: int = WORKERS
) -> Iterator[tuple[Server, Path]]:
    with (
        sites.scratch(copy_of) as folder,
        Server(sites.environment(folder), workers=workers, command=command) as server,
    ):
        traffic.run(server.port, players(), 2)  # to warm up
        yield server, folder


def players(thinking: float = 0, pages: bool = False) -> list[Iterator[traffic.Request]]:
    return [traffic.player(random, thinking=thinking, pages=pages) for _ in range(PLAYERS)]


def costly_visitors(server: Server) -> list[Iterator[traffic.Request]]:
    with server.player() as client:
        client.post("/admin/login", data={"password": sites.PASSWORD})
        cookie = f"admin={client.cookies['admin']}"
    return [traffic.operator(cookie), *(traffic.student(random) for _ in range(STUDENTS))]


def logged(folder: Path) -> int:
    with closing(sqlite3.connect(folder / sites.DATABASE)) as log:
        return int(log.execute("SELECT max(rowid) FROM guesses").fetchone()[0])


def rate(targets: Targets) -> None:
    with ExitStack() as stack:
        servers = {
            "floor": stack.enter_context(serving(command=FLOOR)),
            "empty": stack.enter_context(serving()),
            "4 million": stack.enter_context(serving(sites.simulated(4_000_000))),
        }
        rates: dict[str, list[float]] = {name: [] for name in servers}
        for _ in range(21):
            for name, (server, folder) in servers.items():
                before, results = logged(folder), traffic.run(server.port, players(), 2)
                assert results.answers == {("guess", 200): logged(folder) - before}, results.answers
                rates[name].append(results.rate)
    print("Guesses a second:", *(f"{n} {statistics.median(r):,.0f};" for n, r in rates.items()))

    def ratio(one: str, other: str) -> float:
        """Round by round, since a shared machine's speed drifts."""
        return statistics.median(map(operator.truediv, rates[one], rates[other]))

    targets.at_least("rate over the floor's", ratio("empty", "floor"), 0.25)
    targets.at_least("rate with 4 million stored over none", ratio("4 million", "empty"), 0.9)


def latency(targets: Targets) -> None:
    with serving(sites.simulated(4_000_000)) as (server, _):
        traffic.run(server.port, costly_visitors(server) + costly_visitors(server), 5)
        for name, thinking in (("flat out", 0), ("200 guesses a second", PLAYERS / 200)):
            alone, beside, served = [], [], Counter[tuple[str, int]]()
            for _ in range(4):
                alone += traffic.run(server.port, players(thinking), 6).guess_times
                results = traffic.run(server.port, players(thinking) + costly_visitors(server), 6)
                beside += results.guess_times
                served += results.answers
            quiet, busy = (1000 * statistics.quantiles(t, n=100)[-1] for t in (alone, beside))
            print(f"\n{name}: 99th percentile {quiet:.1f} ms alone, {busy:.1f} ms beside")
            print(*(f"{kind} {status}: {n:,};" for (kind, status), n in sorted(served.items())))
            assert all(status == 200 for kind, status in served if kind == "guess")
            targets.at_most("99th percentile beside costly work over alone", busy / quiet, 3)


def stalled(targets: Targets) -> None:
    half_sent = traffic.request("guess", "/puzzle/2022-01-25/guess", "", "guess=crane").data[:-5]
    with serving() as (server, _), ExitStack() as stack:
        alone = traffic.run(server.port, players(PLAYERS / 200), 5).guess_times
        for _ in range(STALLED):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(half_sent)
        beside = traffic.run(server.port, players(PLAYERS / 200), 5)
        assert set(beside.answers) == {("guess", 200)}
        assert "408" not in server.output  # so all of them were still open
    print(f"\nSlowest guess with no request stalled: {max(alone):.3f} s")
    targets.at_most(f"slowest beside {STALLED} half-sent requests, s", max(beside.guess_times), 1)


def memory(targets: Targets) -> None:
    with serving(workers=1) as (server, folder):
        sizes = []
        for _ in range(12):
            traffic.run(server.port, players(pages=True), 10)
            traffic.run(server.port, players(), 10)
            traffic.run(server.port, [traffic.student(random) for _ in range(2)], 5)
            both = [server.worker, *server.worker.children()]
            sizes.append([process.memory_info().rss / MIB for process in both])
        print(
            f"\nAfter {logged(folder):,} guesses, MiB of the worker + its solver, round by round:"
        )
    print(*("+".join(f"{size:.0f}" for size in both) for both in sizes))
    totals = [sum(both) for both in sizes]
    targets.at_most("a worker with its solver, MiB", max(totals), 200)
    targets.at_most("memory at the end over a third of the way in", totals[-1] / totals[3], 1.05)


def main() -> None:
    targets = Targets()
    for part in (rate, latency, stalled, memory):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part(targets)
    targets.finish()


if __name__ == "__main__":
    main()
