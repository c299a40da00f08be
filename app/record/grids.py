"""The colours of games and brought results, for the few that a page shows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from app.games.models import BroughtResult, Game, Guess
from app.rules.colours import Colours
from app.rules.counting import Entry, Source
from app.rules.words import Word
from app.storage.database import db


class Details(NamedTuple):
    grid: list[Colours]
    guesses: list[Word]
    word: Word | None  # only of a game that was finished here


def details_of(entries: Sequence[Entry]) -> dict[Entry, Details]:
    """In two queries. The entries must be the viewer's own."""
    games = {entry.id: entry for entry in entries if entry.source == Source.HERE}
    brought = {(entry.id, entry.number): entry for entry in entries if entry.source != Source.HERE}
    found = {entry: Details([], [], None) for entry in entries}

    played = defaultdict(list)
    for row in db.session.execute(
        select(Game.id, Game.word.label("answer"), Guess.word, Guess.colours)
        .join_from(Game, Guess)
        .where(Game.id.in_(games))
        .order_by(Guess.turn)
    ):
        played[games[row.id]].append(row)
    for entry, rows in played.items():
        word = rows[0].answer if entry.finished else None
        found[entry] = Details([row.colours for row in rows], [row.word for row in rows], word)

    for import_id, number, grid in db.session.execute(
        select(BroughtResult.import_id, BroughtResult.number, BroughtResult.grid).where(
            BroughtResult.import_id.in_({import_id for import_id, _ in brought}),
            BroughtResult.number.in_({number for _, number in brought}),
        )
    ):
        if wanted := brought.get((import_id, number)):
            found[wanted] = Details(grid.split(), [], None)
    return found
