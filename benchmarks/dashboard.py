"""The whole dashboard from the real server, beside plain GROUP BY queries for the same figures."""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks import sites
from benchmarks.report import Targets, median_seconds, seconds
from tests.support.server import Server

FINISHED = "attempt = 1 AND status != 'playing'"
# One query for each figure, or for several where one pass gives them all.
PLAIN_QUERIES = [
    "SELECT date(started_at), count(DISTINCT player_id), count(*), sum(turns)"
    " FROM games GROUP BY 1",
    "SELECT date(created_at), count(*) FROM players GROUP BY 1",
    f"SELECT status, turns, count(*) FROM games WHERE {FINISHED} GROUP BY 1, 2",
    "SELECT guesses.word, count(*), avg(turns) FILTER (WHERE attempt = 1 AND status = 'won'),"
    f" avg(status = 'won') FILTER (WHERE {FINISHED})"
    " FROM guesses JOIN games ON games.id = game_id WHERE turn = 1 GROUP BY 1 ORDER BY 2 DESC",
    "SELECT turn, word, count(*) FROM guesses GROUP BY 1, 2 ORDER BY 1, 3 DESC",
    "SELECT turns, count(*) FROM games"
    " WHERE status = 'playing' AND last_played_at < datetime('now', '-7 days') GROUP BY 1",
    "SELECT number, word, sum(NOT daily OR attempt > 1),"
    f" avg(turns + (status = 'lost')) FILTER (WHERE {FINISHED}),"
    f" avg(status = 'won') FILTER (WHERE {FINISHED}) FROM games NOT INDEXED GROUP BY 1, 2",
]


def plain_queries(folder: Path) -> None:
    with closing(sqlite3.connect(folder / sites.DATABASE)) as log:
        for query in PLAIN_QUERIES:
            log.execute(query).fetchall()


def dashboard(stack: ExitStack, guesses: int) -> Callable[[], None]:
    server = stack.enter_context(Server(sites.environment(sites.simulated(guesses))))
    operator = stack.enter_context(server.player())
    operator.post("/admin/login", data={"password": sites.PASSWORD})

    def load() -> None:
        assert f"<b>{guesses:,}</b>" in operator.get("/admin").text

    print(
        f"{guesses:,} guesses: the first load, which starts a process, takes {seconds(load):.2f} s"
    )
    return load


def raw_log(targets: Targets, guesses: int) -> None:
    """Download every guess, and watch the worker's memory meanwhile."""
    with Server(sites.environment(sites.simulated(guesses))) as server, server.player() as operator:
        operator.post("/admin/login", data={"password": sites.PASSWORD})
        worker, sizes, lines = server.worker, [], 0
        with operator.stream("GET", "/admin/guesses.csv") as download:
            for chunk in download.iter_bytes(chunk_size=1_000_000):
                lines += chunk.count(b"\n")
                sizes.append(worker.memory_info().rss / 2**20)
    assert lines == guesses + 1
    early = sizes[len(sizes) // 10]
    print(f"The raw log: {len(sizes)} MB, from a worker of {early:.0f} to {max(sizes):.0f} MiB")
    targets.at_most("its most memory over that a tenth of the way in", max(sizes) / early, 1.05)


def main() -> None:
    """With --quick, leaves out the forty million, which take 5 GB and a while to simulate."""
    targets, sizes = Targets(), [4_000_000] if "--quick" in sys.argv else [4_000_000, 40_000_000]
    with ExitStack() as stack:
        times = median_seconds(*(dashboard(stack, guesses) for guesses in sizes), rounds=15)
    (plain,) = median_seconds(lambda: plain_queries(sites.simulated(sizes[0])), rounds=3)
    print(
        f"Dashboard: {', '.join(f'{time:.3f} s' for time in times)}; plain queries: {plain:.1f} s"
    )
    targets.at_least("plain queries over the dashboard, at 4 million", plain / times[0], 20)
    for larger in times[1:]:
        targets.at_most("40 million over 4 million", larger / times[0], 3)
    raw_log(targets, sizes[0])
    targets.finish()


if __name__ == "__main__":
    main()
