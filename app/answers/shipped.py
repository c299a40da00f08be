"""The words that ship with the app: the official history and the original schedule."""

import csv
from functools import cache

from app import paths
from app.rules.words import Word, original_solutions


@cache
def history() -> dict[int, Word]:
    """The official word of each puzzle that was known when this release was made."""
    with (paths.DATA / "answers.csv").open(encoding="utf-8", newline="") as file:
        return {int(row["number"]): row["solution"] for row in csv.DictReader(file)}


def original_word(number: int) -> Word:
    """The word that the 2021 game had scheduled. The schedule repeats when it runs out."""
    schedule = original_solutions()
    return schedule[number % len(schedule)]
