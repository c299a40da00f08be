"""A guess after 2,000 replays, and other players' guesses while two huge records are merged."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx
from bs4 import BeautifulSoup

from benchmarks import load, sites, traffic
from benchmarks.report import Targets, median_seconds, seconds
from tests.support.player import HTMX, SUGAR

GAMES, REPLAYS = 20_000, 2_000


def copy_latest_game(folder: Path, *, dates: int, attempts: int) -> None:
    """Give its player that many attempts at each of that many dates, each with four guesses."""
    with closing(sqlite3.connect(folder / sites.DATABASE, timeout=30)) as log, log:
        log.row_factory = sqlite3.Row
        game = dict(log.execute("SELECT * FROM games ORDER BY id DESC").fetchone())
        latest = game.pop("id")
        copies = [
            game | {"number": number, "attempt": attempt}
            for number in (range(dates) if dates > 1 else [game["number"]])
            for attempt in range(1, attempts + 1)
        ]
        names = ", ".join(game)
        values = ", ".join(f":{name}" for name in game)
        log.executemany(f"INSERT OR IGNORE INTO games ({names}) VALUES ({values})", copies)
        log.execute(
            "INSERT INTO guesses (game_id, turn, word, colours, made_at)"
            " SELECT games.id, turn, guesses.word, colours, made_at FROM games, guesses"
            " WHERE games.id > :latest AND guesses.game_id = :latest",
            {"latest": latest},
        )


def win(player: httpx.Client) -> None:
    for word in ("crane", "moist", "lumpy", "sugar"):
        player.post(f"{SUGAR}/guess", data={"guess": word})


def replays(targets: Targets) -> None:
    with load.serving() as (server, folder), server.player() as once, server.player() as often:
        win(once)
        win(often)
        copy_latest_game(folder, dates=1, attempts=REPLAYS)
        # Sent again, so that the same request can be timed again and again.
        again = {"guess": "sugar", "turn": 4}
        guesses = [
            partial(player.post, f"{SUGAR}/guess", data=again, headers=HTMX)
            for player in (once, often)
        ]
        assert all('data-verdict="accepted"' in guess().text for guess in guesses)
        first, later = median_seconds(*guesses, rounds=400)
    print(f"A guess: {1000 * first:.2f} ms with one game, {1000 * later:.2f} ms with {REPLAYS:,}")
    targets.at_most("a guess after many replays over one after none", later / first, 1.2)


def merge(targets: Targets, dates: int) -> None:
    with (
        load.serving() as (server, folder),
        server.player() as phone,
        server.player() as laptop,
        ThreadPoolExecutor(1) as beside,
    ):
        for device in (phone, laptop):
            win(device)
            copy_latest_game(folder, dates=dates, attempts=GAMES // dates)
        shown = phone.post("/devices/code", follow_redirects=True)
        code = BeautifulSoup(shown.text, "html.parser").select_one(".code").text
        playing = beside.submit(traffic.run, server.port, load.players(thinking=0.08), 10)
        took = seconds(partial(laptop.post, "/recover", data={"code": code}))
        results = playing.result()
        assert "Already linked" in laptop.get("/recover", params={"code": code}).text
    print(
        f"Merging {GAMES:,} games into {GAMES:,}, over {dates:,} dates: {took:.1f} s."
        f" The slowest of {len(results.guess_times):,} guesses: {max(results.guess_times):.2f} s"
    )
    failed = results.answers.total() - results.answers["guess", 200]
    targets.at_most("other players' guesses that failed", failed, 0)


def main() -> None:
    targets = Targets()
    replays(targets)
    for dates in (2_000, 1):  # one date can't be merged in parts
        merge(targets, dates)
    targets.finish()


if __name__ == "__main__":
    main()
