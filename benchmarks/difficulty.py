"""A difficulty's first time beside doddle, and what the chart by month adds to the record's page.

Run as `python -m benchmarks.difficulty`.
"""

import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from flask import Flask
from flask.testing import FlaskClient
from jinja2 import ChoiceLoader, DictLoader

from app import create_app
from app.rules.words import Word, original_solutions
from app.settings import Settings
from app.solver.difficulty import estimate
from app.solver.difficulty.model import shipped_model
from benchmarks import archive, sites
from benchmarks.report import Targets, median_seconds, seconds
from benchmarks.solver import running_peers
from tests.support.brought import bring

RESULTS = 2_000
ROUNDS = 20
UNLISTED = ("covfe", "zzxqj", "qwert", "aeiou")  # in no word list, so in no table


def first_estimate(word: Word) -> float:
    return seconds(partial(estimate, word))


def in_new_process(word: Word) -> float:
    """A first estimate with nothing read or built. Importing is not counted, nor is doddle's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        return fresh.submit(first_estimate, word).result()


def compare_estimates(targets: Targets) -> None:
    chance, model = random.Random(0), shipped_model()
    words = chance.sample(sorted(original_solutions()), ROUNDS)
    shares = model.favourite_openers
    openers = chance.choices(list(shares), list(shares.values()), k=ROUNDS)
    doddle, listed, unlisted = [], [], []
    with running_peers() as time_peer:
        time_peer("doddle_suggestion", (openers[0], words[0]))  # it compiles on first use
        for turn, game in enumerate(zip(openers, words, strict=True)):
            doddle.append(time_peer("doddle_suggestion", game))
            listed.append(in_new_process(game[1]))
            unlisted.append(in_new_process(UNLISTED[turn % len(UNLISTED)]))
    print(f"doddle: median {median(doddle) * 1e3:.0f} ms")
    for name, times in {"an accepted word": listed, "a word in no list": unlisted}.items():
        slow = quantiles(times, n=20, method="inclusive")[-1]
        print(f"{name}: median {median(times) * 1e3:.0f} ms, 95th percentile {slow * 1e3:.0f} ms")
        targets.at_most(f"{name}, over doddle's median", slow / median(doddle), 2)


def without_chart(folder: Path, player: FlaskClient) -> FlaskClient:
    """The same player at the same site, with the chart's template emptied."""
    app: Flask = create_app(Settings.from_environment(sites.environment(folder)))
    emptied = DictLoader({"difficulty/in_record.html": ""})
    app.jinja_env.loader = ChoiceLoader([emptied, app.create_global_jinja_loader()])
    client = app.test_client()
    client.set_cookie("player", player.get_cookie("player").value)
    return client


def compare_record(name: str, folder: Path, player: FlaskClient, targets: Targets) -> None:
    clients = [without_chart(folder, player), player]
    assert ["by-month" in client.get("/stats").text for client in clients] == [False, True]
    pages = [partial(client.get, "/stats") for client in clients]
    bare, whole, more = median_seconds(*pages, partial(player.get, "/stats/progress"), rounds=100)
    print(
        f"{RESULTS:,} {name}: the record {bare * 1e3:.1f} ms, with the chart {whole * 1e3:.1f} ms; "
        f"best games and openers {more * 1e3:.1f} ms"
    )
    targets.at_most(f"{name}, the share that the chart adds", whole / bare - 1, 0.5)


def main() -> None:
    targets = Targets()
    with sites.scratch() as folder:
        player, chance = archive.newcomer(folder), random.Random(0)
        bring(player.application, {number: chance.randint(2, 7) for number in range(RESULTS - 1)})
        compare_record("brought results", folder, player, targets)
    with sites.scratch(sites.simulated(200_000)) as large, sites.scratch() as small:
        _, player = archive.newcomer(small), archive.newcomer(large)
        archive.hand_over_games(large, small)
        compare_record("games played here", large, player, targets)
    compare_estimates(targets)
    targets.finish()


if __name__ == "__main__":
    main()
