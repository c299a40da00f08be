"""The lab's triplet search beside the published method, a three-way self-join, in DuckDB.

Run as `python -m benchmarks.triplets`, with the dependency group `benchmarks` installed.
"""

import random
from contextlib import suppress
from functools import partial

import duckdb

from app.errors import UserError
from app.solver.lab.corpus import corpus, mask
from app.solver.lab.openings import choose_letters, triplets
from benchmarks.report import Targets, median_seconds, seconds

SELF_JOIN = """
    WITH usable AS (SELECT mask, weight FROM words WHERE bit_count(mask & $letters) = 5)
    SELECT count(*), max(a.weight + b.weight + c.weight)
    FROM usable a
    JOIN usable b ON bit_count(a.mask | b.mask) = 10
    JOIN usable c ON bit_count(a.mask | b.mask | c.mask) = 15
"""
OTHER_CHOICES = 300


def load_database() -> duckdb.DuckDBPyConnection:
    """Both sides start from the same table of masks and weights."""
    lab, database = corpus(), duckdb.connect()
    database.execute(
        "CREATE TABLE words AS SELECT unnest($masks::INT[]) mask, unnest($weights::INT[]) weight",
        {"masks": lab.masks.tolist(), "weights": lab.weights.tolist()},
    )
    return database


def search(letters: str) -> None:
    """A search that may well find nothing."""
    with suppress(UserError):
        triplets(letters)


def main() -> None:
    database, letters = load_database(), mask(choose_letters("", 15))

    def self_join() -> object:
        return database.execute(SELF_JOIN, {"letters": letters}).fetchone()

    found = triplets()
    if self_join() != (found.ordered, found.best[0].weight):
        raise SystemExit("The two searches disagree")
    ours, theirs = median_seconds(triplets, self_join, rounds=5)
    print(f"{found.ordered:,} ordered triplets: {ours * 1e3:.1f} ms; DuckDB {theirs * 1e3:,.0f} ms")

    chance, common = random.Random(0), choose_letters("", 20)
    choices = ("".join(chance.sample(common, 15)) for _ in range(OTHER_CHOICES))
    slowest = max(seconds(partial(search, choice)) for choice in choices)
    print(f"Slowest of {OTHER_CHOICES} choices among the top 20 letters: {slowest * 1e3:.1f} ms")

    targets = Targets()
    targets.at_least("triplet search, times as fast as the self-join", theirs / ours, 50)
    targets.finish()


if __name__ == "__main__":
    main()
