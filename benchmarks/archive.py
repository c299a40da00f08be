"""The calendar, the record and "next unplayed" for a player with 2,000 finished games."""

import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from flask.testing import FlaskClient
from sqlalchemy import event

from app import create_app
from app.settings import Settings
from app.storage.database import db
from benchmarks import sites
from benchmarks.report import Targets, median_seconds

GAMES = 2_000
PAGES = {"calendar": "/archive", "record": "/stats", "next unplayed": "/puzzle/2021-06-19/next"}


def newcomer(folder: Path) -> FlaskClient:
    """A player with one game, of the original edition so that no date is taken."""
    client = create_app(Settings.from_environment(sites.environment(folder))).test_client()
    client.get("/help")
    client.post("/puzzle/2022-08-06/guess?edition=original", data={"guess": "aphid"})
    return client


def hand_over_games(large: Path, small: Path) -> None:
    """Give the newest player a game of each puzzle, from all over the large log, in both sites."""
    with closing(sqlite3.connect(large / sites.DATABASE)) as log, log:
        log.execute("ATTACH ? AS small", [str(small / sites.DATABASE)])
        log.execute(
            "CREATE TEMP TABLE chosen AS SELECT id, min(id * 7919 % 10007) FROM main.games"
            " WHERE attempt = 1 AND status != 'playing' AND (edition = 'official' OR stand_in)"
            f" GROUP BY number LIMIT {GAMES - 1}"
        )
        mine = "IN (SELECT id FROM chosen)"
        log.execute(f"UPDATE games SET player_id = (SELECT max(id) FROM players) WHERE id {mine}")
        log.execute("UPDATE small.players SET id = (SELECT max(id) FROM main.players)")
        log.execute("UPDATE small.tokens SET player_id = (SELECT max(id) FROM main.players)")
        log.execute("DELETE FROM small.games")
        log.execute("DELETE FROM small.guesses")
        log.execute(
            "INSERT INTO small.games SELECT * FROM main.games"
            " WHERE player_id = (SELECT max(id) FROM main.players)"
        )
        log.execute(
            "INSERT INTO small.guesses SELECT * FROM main.guesses"
            " WHERE game_id IN (SELECT id FROM small.games)"
        )


def count_queries(client: FlaskClient, address: str) -> int:
    statements: list[object] = []

    def note(*arguments: object) -> None:
        statements.append(arguments)

    with client.application.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    client.get(address)
    event.remove(engine, "before_cursor_execute", note)
    return len(statements)


def main() -> None:
    targets = Targets()
    with sites.scratch(sites.simulated(4_000_000)) as large, sites.scratch() as small:
        clients = [newcomer(small), newcomer(large)]
        with_one_game = {name: count_queries(clients[0], page) for name, page in PAGES.items()}
        hand_over_games(large, small)
        assert all(f"<dd>{GAMES:,}</dd>" in client.get("/stats").text for client in clients)
        for name, page in PAGES.items():
            times = median_seconds(*(partial(client.get, page) for client in clients), rounds=200)
            print(f"\n{name}: {1000 * times[0]:.1f} ms small, {1000 * times[1]:.1f} ms large")
            queries = count_queries(clients[1], page)
            targets.at_most("queries, against those for one game", queries, with_one_game[name])
            targets.at_most("time, large over small", times[1] / times[0], 1.2)
    targets.finish()


if __name__ == "__main__":
    main()
