"""Counting one day from the log. A game and all its guesses belong to the UTC day it began."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import aliased

from app.games.models import Game, Guess
from app.rollups.keys import (
    NO_BUCKET,
    NO_RESULT,
    NO_SUBJECT,
    Measure,
    PlayerDay,
    Segment,
    key,
    puzzle_subject,
    word_subject,
)
from app.rollups.periods import midnight
from app.rollups.tally import Tally
from app.rules import days
from app.rules.outcomes import result_of
from app.rules.status import Status
from app.storage.database import Moment, db

ABANDONED_AFTER = timedelta(weeks=1)
_SETTLED_AFTER = timedelta(days=1, minutes=10)  # allows for slow commits, and clocks that differ

# Built once, since rebuilding the summaries runs them for every day.
_START, _END = bindparam("start", type_=Moment), bindparam("end", type_=Moment)
_earlier = aliased(Game)
_BEGUN_THAT_DAY = (Game.started_at >= _START) & (Game.started_at < _END)
# Asked of the games, since a player can exist before their first: an import makes one.
# With EXISTS in place of LIMIT, PostgreSQL would read every earlier game of every player.
_AN_EARLIER_GAME = (
    select(_earlier.id)
    .where(_earlier.player_id == Game.player_id, _earlier.started_at < _START)
    .limit(1)
    .scalar_subquery()
)
_GAMES = select(
    Game.id,
    Game.player_id,
    Game.number,
    Game.word,
    Game.attempt,
    Game.status,
    Game.turns,
    Game.last_played_at,
    Game.daily,
    Game.hard,
    Game.assisted,
    _AN_EARLIER_GAME.is_not(None).label("played_before"),
).where(_BEGUN_THAT_DAY)
_GUESSES = select(Guess.game_id, Guess.turn, Guess.word).join(Game).where(_BEGUN_THAT_DAY)


class Recount(NamedTuple):
    tally: Tally
    stale_at: datetime | None  # such as when a puzzle stops being current, or a game is abandoned


class _Filed(NamedTuple):
    """Where a game was counted, which is where its guesses are counted too."""

    segment: int
    result: int


def recount(day: date, now: datetime) -> Recount:
    counter, connection = _DayCounter(day, now), db.session.connection()
    bounds = {"start": midnight(day), "end": midnight(day + timedelta(days=1))}
    for game in connection.execute(_GAMES, bounds).all():
        counter.add_game(game)
    for game_id, turn, word in connection.execute(_GUESSES, bounds).all():
        counter.add_guess(game_id, turn, word)
    return counter.finish()


class _DayCounter:
    def __init__(self, day: date, now: datetime) -> None:
        self._day_number, self._now = days.number_of(day), now
        self._oldest_current = days.oldest_current_number(now)
        self._counts: dict[int, int] = defaultdict(int)
        self._filed: dict[int, _Filed] = {}
        self._segments_played: dict[int, set[int]] = defaultdict(set)
        self._new_players: set[int] = set()
        # A guess doesn't mark a day that is still running, so such a day is always due a recount.
        self._stale_at = {midnight(day)} if now < midnight(day) + _SETTLED_AFTER else set()

    def add_game(self, game: Any) -> None:
        counts, segment = self._counts, _segment(game.daily, game.hard, game.assisted)
        self._segments_played[game.player_id].add(segment)
        if not game.played_before:
            self._new_players.add(game.player_id)
        if game.number >= self._oldest_current:
            segment |= Segment.CURRENT.value
            self._stale_at.add(days.ends_at(game.number))

        result = NO_RESULT
        if game.status != Status.PLAYING:
            result = result_of(game.status, game.turns) if game.attempt == 1 else NO_RESULT
        elif game.last_played_at + ABANDONED_AFTER <= self._now:
            counts[key(Measure.ABANDONED, NO_SUBJECT, game.turns, segment)] += 1
        else:
            self._stale_at.add(game.last_played_at + ABANDONED_AFTER)

        puzzle = puzzle_subject(game.number, game.word)
        counts[key(Measure.GAMES, self._day_number, game.turns, segment)] += 1
        counts[key(Measure.RESULTS, puzzle, result, segment)] += 1
        if game.attempt > 1 or not game.daily:
            counts[key(Measure.REPLAYS, puzzle, NO_BUCKET, segment)] += 1
        self._filed[game.id] = _Filed(segment, result)

    def add_guess(self, game_id: int, turn: int, word: str) -> None:
        if (game := self._filed.get(game_id)) is None:
            return  # its game began just now, and has marked the day as changed
        self._counts[key(Measure.WORDS, word_subject(word), turn, game.segment)] += 1
        if turn == 1:
            self._counts[key(Measure.OPENERS, word_subject(word), game.result, game.segment)] += 1

    def finish(self) -> Recount:
        for player_id, segments in self._segments_played.items():
            played = PlayerDay(frozenset(segments), is_new=player_id in self._new_players)
            self._counts[key(Measure.PLAYERS, self._day_number, played.bucket)] += 1
        return Recount(Tally.of(self._counts), stale_at=min(self._stale_at, default=None))


@cache
def _segment(daily: bool, hard: bool, assisted: bool) -> int:
    return Segment.DAILY * daily + Segment.HARD * hard + Segment.ASSISTED * assisted
