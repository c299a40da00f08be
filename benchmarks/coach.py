"""Everyday advice and reviews: their speed, and whether they come when the site is busy.

Run as `python -m benchmarks.coach [speed] [crowd]`. `--openers` takes a CSV file of first words,
with the columns `word` and `percent`.
"""

import csv
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import click
import httpx

from app.answers import shipped
from app.rules import days
from app.rules.colours import MAX_TURNS, Row, fits, score
from app.rules.words import Word, original_solutions
from app.solver import methods
from app.solver.options import LexiconName, Method
from app.solver.review import review
from benchmarks import sites
from benchmarks.report import Targets, seconds
from benchmarks.solver import running_peers, time_advice
from tests.support.server import Server

# Percent of games, from the New York Times's WordleBot statistics as collected by crtez (MIT).
COMMONEST_OPENERS = {
    "adieu": 7.64, "audio": 4.65, "stare": 4.10, "raise": 2.90, "slate": 2.76,
    "crane": 2.57, "arise": 1.74, "train": 1.28, "irate": 1.25, "heart": 0.93,
}  # fmt: skip
GAMES, CROWD, HINTS = 120, 60, 20


class Game(NamedTuple):
    number: int
    answer: Word
    rows: list[Row]


def simulated_games(openers: dict[Word, float], count: int, seed: str) -> Iterator[Game]:
    """Official puzzles, played with a real opener and then any original solution that fits."""
    random, solutions = Random(seed), sorted(original_solutions())
    # The peers know only the original solutions.
    puzzles = [puzzle for puzzle in shipped.history().items() if puzzle[1] in solutions]
    for number, answer in random.sample(puzzles, count):
        (guess,) = random.choices(list(openers), list(openers.values()))
        rows = [Row(guess, score(guess, answer))]
        while guess != answer and len(rows) < MAX_TURNS:
            guess = random.choice([word for word in solutions if fits(word, rows)])
            rows.append(Row(guess, score(guess, answer)))
        yield Game(number, answer, rows)


def time_review(game: Game, *, hard: bool) -> float:
    methods.rank_rows.cache_clear()
    return seconds(partial(review, game.rows, game.answer, hard))


def slow_end(times: Sequence[float]) -> float:
    """The 95th percentile."""
    return quantiles(times, n=20)[-1]


def describe(name: str, times: Sequence[float]) -> None:
    figures = (1e3 * figure for figure in (median(times), slow_end(times), max(times)))
    print("{}: median {:,.0f} ms, 95th percentile {:,.0f}, slowest {:,.0f}".format(name, *figures))


def speed(openers: dict[Word, float], targets: Targets) -> None:
    """Advice is timed on the second turn, the dearest. `best` searches as it did in version 1."""

    def advice(method: Method, game: Game, *, hard: bool) -> float:
        return time_advice(game.rows[:1], method, LexiconName.OFFICIAL, hard)

    games = list(simulated_games(openers, GAMES, "speed"))
    with running_peers() as time_peer:
        timers: dict[str, Callable[[Game], float]] = {
            "doddle": lambda game: time_peer("doddle_suggestion", (game.rows[0].word, game.answer))
        }
        for mode, hard in (("", False), (", hard", True)):
            timers[f"best{mode}"] = partial(advice, Method.BEST, hard=hard)
            timers[f"everyday{mode}"] = partial(advice, Method.EVERYDAY, hard=hard)
            timers[f"review{mode}"] = partial(time_review, hard=hard)
        for timer in timers.values():  # loading and compiling are not counted
            timer(games[0])
        samples = [[timer(game) for timer in timers.values()] for game in games]
    times = dict(zip(timers, zip(*samples, strict=True), strict=True))
    for name, each in times.items():
        describe(name, each)
    doddle = median(times["doddle"])
    for mode in ("", ", hard"):
        everyday, best, whole = (
            slow_end(times[name + mode]) for name in ("everyday", "best", "review")
        )
        targets.at_most(f"everyday{mode}: 95th percentile over best's", everyday / best, 0.1)
        targets.at_most(f"everyday{mode}: the same over doddle's median", everyday / doddle, 0.5)
        targets.at_most(f"review{mode}: 95th percentile over doddle's median", whole / doddle, 2)


class Player(NamedTuple):
    client: httpx.Client
    game: Game

    def ask(self, verb: str, page: str, **form: str) -> httpx.Response:
        address = f"/puzzle/{days.date_of(self.game.number)}/{page}"
        return self.client.request(verb, address, data=form)

    def play(self, rows: Sequence[Row]) -> None:
        for row in rows:
            self.ask("POST", "guess", guess=row.word)

    def suggest(self) -> httpx.Response:
        return self.ask("POST", "suggestions")

    def review(self) -> httpx.Response:
        return self.ask("GET", "review")


@contextmanager
def looping_on_the_lab(server: Server) -> Iterator[None]:
    """One visitor tests openings on twelve connections, each time a new one."""
    done = threading.Event()

    def loop(client: httpx.Client, random: Random) -> None:
        while not done.is_set():
            client.get("/lab/trial", params={"opening": random.choice(original_solutions())})

    with server.player() as client, ThreadPoolExecutor(12) as pool:
        for seed in range(12):
            pool.submit(loop, client, Random(seed))
        time.sleep(1)
        try:
            yield
        finally:
            done.set()


@contextmanager
def busy_machine() -> Iterator[None]:
    """Two other programs for each core, at ordinary priority."""
    command = [sys.executable, "-c", "while True: pass"]
    with ExitStack() as stack:
        for _ in range(2 * (os.cpu_count() or 1)):
            stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
        yield


def crowd(openers: dict[Word, float], targets: Targets) -> None:
    """The real server with one worker and its rate limits on. Everyone shares an address."""

    def measure(name: str, asks: Sequence[Callable[[], httpx.Response]], at_once: int) -> None:
        with ThreadPoolExecutor(at_once) as pool:
            replies = list(pool.map(lambda ask: ask(), asks))
        describe(name, [reply.elapsed.total_seconds() for reply in replies])
        targets.at_most(f"{name}: refused", sum(not reply.is_success for reply in replies), 0)

    with ExitStack() as stack:
        settings = sites.environment(stack.enter_context(sites.scratch()))
        server = stack.enter_context(Server(settings | {"WORDLE_RATE_LIMITS": "on"}))
        games = (game for game in simulated_games(openers, 2 * GAMES, "crowd") if game.rows[1:])
        players = [
            Player(stack.enter_context(server.player()), next(games))
            for _ in range(CROWD + 2 * HINTS)
        ]
        for player in players:
            player.play(player.game.rows[:1])
        hall, others = players[:CROWD], players[CROWD:]
        measure(
            "sixty press Suggest, solver not yet started", [each.suggest for each in hall], CROWD
        )
        for player in hall:
            player.play(player.game.rows[1:])
        measure("sixty open a review", [each.review for each in hall], CROWD)
        with looping_on_the_lab(server):
            measure("hints beside a loop on the lab", [each.suggest for each in others[:HINTS]], 1)
        with busy_machine():
            measure("hints on a busy machine", [each.suggest for each in others[HINTS:]], 1)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["speed", "crowd"]))
@click.option("--openers", "file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(parts: tuple[str, ...], file: Path | None) -> None:
    """Measure the coach against its targets."""
    openers, targets = COMMONEST_OPENERS, Targets()
    if file:
        table = csv.DictReader(file.read_text(encoding="utf-8").splitlines())
        openers = {row["word"]: float(row["percent"]) for row in table}
    for part in (speed, crowd):
        if part.__name__ in parts or not parts:
            part(openers, targets)
    targets.finish()


if __name__ == "__main__":
    main()
