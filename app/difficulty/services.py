"""What a player may be told about a puzzle's difficulty.

For a puzzle finished here, anything. Otherwise only once it is no longer today's anywhere, and only
its par where the player has brought a result, or its level where they ask for a random puzzle.
"""

import random
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import select

from app.answers import services as answers
from app.difficulty.levels import Level, level_of, par_of
from app.games.board import Board
from app.games.models import Game
from app.players.services import player_of
from app.players.visitor import Visitor
from app.record import record
from app.record.record import Record, Scope
from app.rules import days
from app.rules.counting import Entry, Source
from app.rules.status import Status
from app.rules.words import Word
from app.solver.difficulty import estimate
from app.storage.database import db


@dataclass(frozen=True)
class Verdict:
    """How a finished game compares with regular players."""

    par: float
    level: Level
    beaten: float | None  # the share who do worse; None for a replay, which beats nobody
    lost: float  # the share who lose


class Rated(NamedTuple):
    """A result that counts, beside its puzzle's par."""

    entry: Entry
    result: int  # a loss is 7
    par: float
    day: int  # when it was played, as the number of that date's puzzle
    word: Word | None  # None for a brought result


def verdict_on(board: Board, *, is_replay: bool) -> Verdict | None:
    """None for a game in play, whose board has no answer."""
    if board.answer is None:
        return None
    difficulty, par = estimate(board.answer), par_of(board.answer)
    beaten = None if is_replay else difficulty.share_worse_than(board.result)
    return Verdict(par, level_of(par), beaten, lost=difficulty.distribution[-1])


def par_of_brought(visitor: Visitor, number: int) -> float | None:
    """None unless the player has brought this date's result, and may be told."""
    entries = record.of_date(visitor, number).entries
    if not any(entry.source == Source.BROUGHT for entry in entries):
        return None
    word = _past_words().get(number)
    return par_of(word) if word else None


def random_unplayed(visitor: Visitor, level: Level) -> int | None:
    """A puzzle of that level, or None if the player has none left."""
    words = _past_words()
    unplayed = (number for number in record.load(visitor).unplayed if number in words)
    choices = [number for number in unplayed if level_of(par_of(words[number])) == level]
    return random.choice(choices) if choices else None


def rate(visitor: Visitor, played: Record, scope: Scope = Scope.ALL) -> list[Rated]:
    """The results of this player's record whose par they may be told, in the order played."""
    finished, past = _finished_words(visitor), _past_words()
    rated = []
    for entry in played.counted.by_puzzle.values():
        is_here = entry.source == Source.HERE
        word = finished.get(entry.id) if is_here else past.get(entry.number)
        if word and scope.admits(entry):
            # A daily game belongs to its own date, whatever the date was in UTC.
            day = (
                days.number_of(entry.moment.date()) if is_here and not entry.daily else entry.number
            )
            rated.append(Rated(entry, entry.result, par_of(word), day, word if is_here else None))
    return sorted(rated, key=attrgetter("day"))


def _finished_words(visitor: Visitor) -> dict[int, Word]:
    """By game. A game keeps its word even if its date's is corrected later."""
    words = select(Game.id, Game.word).where(
        Game.player_id == player_of(visitor), Game.status != Status.PLAYING
    )
    return dict(db.session.connection().execute(words).all())


def _past_words() -> dict[int, Word]:
    """The official word of each puzzle that is no longer today's anywhere."""
    current = days.oldest_current_number(days.now())
    return {number: word for number, word in answers.final_words().items() if number < current}
