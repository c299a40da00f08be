"""The words that a player opens with, and how each has served them."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import select

from app.difficulty.progress import Standing
from app.difficulty.services import Rated
from app.games.models import Game, Guess
from app.players.services import player_of
from app.players.visitor import Visitor
from app.rules.counting import Source
from app.rules.words import Word
from app.solver.difficulty.openers import opener_cost
from app.storage.database import db

LISTED = 10


@dataclass(frozen=True)
class Opener:
    word: Word
    standing: Standing
    cost: float  # in guesses a game, beside the best opener


def favourites(visitor: Visitor, results: list[Rated]) -> list[Opener]:
    """The most used first, and of two alike the one used last. A brought result has no words."""
    first_guesses = _first_guesses(visitor)
    by_opener = defaultdict(list)
    for each in reversed(results):
        if each.entry.source == Source.HERE and each.entry.id in first_guesses:
            by_opener[first_guesses[each.entry.id]].append(each)
    most_used = sorted(by_opener, key=lambda word: -len(by_opener[word]))[:LISTED]
    return [Opener(word, Standing.of(by_opener[word]), opener_cost(word)) for word in most_used]


def _first_guesses(visitor: Visitor) -> dict[int, Word]:
    """By game."""
    guesses = select(Guess.game_id, Guess.word).join(Game)
    guesses = guesses.where(Game.player_id == player_of(visitor), Guess.turn == 1)
    return dict(db.session.execute(guesses).all())
