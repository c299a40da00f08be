"""A guess by a player in 20 groups, and the tables of members who have 2,000 results each.

All play is simulated. The tables are timed for members who played everything here, and for members
who brought nine results in ten from a chat. Each group has a round of 18 under way.
"""

from datetime import timedelta
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import event, insert, select

from app import create_app
from app.games.models import BroughtResult, Game, Import, ImportKind
from app.groups import limits, membership, rounds
from app.groups.models import Membership
from app.players.models import Player
from app.rules import days
from app.rules.editions import Edition
from app.rules.status import Status
from app.settings import Settings
from app.storage.database import add_row, db, table_of
from benchmarks import sites
from benchmarks.report import Targets, median_seconds

RESULTS = 2_000
MONTH = "month=2024-03"
HTMX = {"HX-Request": "true"}


def open_site(folder: Path) -> Flask:
    return create_app(Settings.from_environment(sites.environment(folder)))


def new_group(client: FlaskClient) -> str:
    client.get("/groups")
    made = client.post("/groups", data={"name": "Simulated", "nickname": "Player 0"})
    return made.location.rpartition("/")[2]


def add_players(how_many: int) -> list[int]:
    connection = db.session.connection()
    return [
        add_row(connection, insert(Player), {"created_at": days.now()}) for _ in range(how_many)
    ]


def add_members(group_id: str, players: list[int]) -> None:
    for place, player_id in enumerate(players, 1):
        membership.add_member(group_id, player_id, f"Player {place}")
    numbers = Random(1).sample(range(RESULTS), max(limits.DRAWS))
    rounds.add_round(group_id, 1, numbers, drawn=True, started_by=None)
    db.session.commit()


def add_results(players: list[int], brought: int) -> None:
    """Date by date, as a real log grows. The first `brought` dates come from one import each."""
    random, connection, start = Random(1), db.session.connection(), days.begins_at(0)
    kind = {"kind": ImportKind.CHAT, "brought_at": days.now(), "results": brought, "marks": 0}
    imports = [add_row(connection, insert(Import), kind | {"player_id": each}) for each in players]
    for number in range(RESULTS):
        results = random.choices(range(2, 8), [6, 23, 33, 24, 11, 3], k=len(players))
        common = {"number": number, "daily": True, "hard": False, "assisted": False}
        scores = [
            common | {"status": Status.LOST if each == 7 else Status.WON, "turns": min(each, 6)}
            for each in results
        ]
        if number < brought:
            rows = [s | {"import_id": i, "grid": ""} for s, i in zip(scores, imports, strict=True)]
            connection.execute(insert(table_of(BroughtResult)), rows)
            continue
        moment = start + timedelta(days=number, seconds=random.random())
        game = {"edition": Edition.OFFICIAL, "attempt": 1, "word": "sugar", "stand_in": False}
        game |= {"local_date": moment.date(), "started_at": moment, "last_played_at": moment}
        rows = [s | game | {"player_id": p} for s, p in zip(scores, players, strict=True)]
        connection.execute(insert(table_of(Game)), rows)
    db.session.commit()


def count_queries(app: Flask, request: partial[object]) -> int:
    statements = count()

    def note(*_: object) -> None:
        next(statements)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    request()
    event.remove(engine, "before_cursor_execute", note)
    return next(statements)


def measure_tables(app: Flask, targets: Targets, brought: int) -> None:
    client = app.test_client()
    pair, ten, hundred = (new_group(client) for _ in range(3))
    with app.app_context():
        viewer, others = db.session.scalar(select(Membership.player_id)), add_players(99)
        add_results([viewer, *others], brought)
        for group_id, size in {pair: 2, ten: 10, hundred: 100}.items():
            add_members(group_id, others[: size - 1])

    def page(address: str) -> partial[object]:
        assert client.get(address).status_code == 200, address
        return partial(client.get, address)

    assert client.get(f"/groups/{ten}/table.csv?all=time").text.count(f",{RESULTS},") == 10
    month, all_time = page(f"/groups/{hundred}?{MONTH}"), page(f"/groups/{ten}?all=time")
    calendar, *tables = median_seconds(page("/archive"), month, all_time, rounds=30)
    print(f"\n{brought:,} of {RESULTS:,} brought: one calendar takes {1000 * calendar:.1f} ms")
    of_pair = count_queries(app, page(f"/groups/{pair}?{MONTH}"))
    targets.at_most("queries for a month, 100 members", count_queries(app, month), of_pair)
    targets.at_most("a month of 100 members, in calendars", tables[0] / calendar, 3)
    targets.at_most("all time for 10 members, in calendars", tables[1] / calendar, 8)
    for name, query in {"a year": "year=2024", "all time": "all=time"}.items():
        (slow,) = median_seconds(page(f"/groups/{hundred}?{query}"), rounds=1)
        print(f"       {name} for 100 members, in calendars: {slow / calendar:.0f} (no target)")


def measure_guesses(app: Flask, targets: Targets) -> None:
    loner, joiner = app.test_client(), app.test_client()
    loner.get("/groups")
    groups = [new_group(joiner) for _ in range(limits.GROUPS)]
    with app.app_context():
        for group_id in groups:
            add_members(group_id, add_players(limits.MEMBERS - 1))

    def guesser(client: FlaskClient) -> partial[object]:
        """Each call is the next guess of one lost game after another."""
        turns = count()

        def guess() -> None:
            address = f"/puzzle/{days.date_of(next(turns) // 6)}/guess"
            assert client.post(address, data={"guess": "xylyl"}, headers=HTMX).status_code == 200

        guess()
        return partial(guess)

    guesses = [guesser(loner), guesser(joiner)]
    alone, in_groups = median_seconds(*guesses, rounds=1200)
    print(f"\na guess: {1000 * alone:.2f} ms in no group, {1000 * in_groups:.2f} ms in 20")
    queries = [count_queries(app, guess) for guess in guesses]
    targets.at_most("queries for a guess in 20 groups", queries[1], queries[0])
    targets.at_most("time for a guess, 20 groups over none", in_groups / alone, 1.05)
    ending = partial(joiner.get, f"/puzzle/{days.date_of(0)}/together", headers=HTMX)
    (slow,) = median_seconds(ending, rounds=10)
    print(f"       the ending's scores for 20 full groups: {1000 * slow:.0f} ms (no target)")


def main() -> None:
    targets = Targets()
    with sites.scratch() as folder:
        measure_guesses(open_site(folder), targets)
    for brought in (0, RESULTS * 9 // 10):
        with sites.scratch() as folder:
            measure_tables(open_site(folder), targets, brought)
    targets.finish()


if __name__ == "__main__":
    main()
