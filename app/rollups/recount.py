"""Counting one day from the log. A game and all its guesses belong to the UTC day it began."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import select

from app.games.models import Game, Guess
from app.players.models import Player
from app.rollups.periods import begun_between, midnight
from app.rollups.tally import (
    NEW_PLAYER,
    NO_RESULT,
    Measure,
    Segment,
    Tally,
    key,
    puzzle_subject,
    word_subject,
)
from app.rules import days
from app.rules.outcomes import result_of
from app.rules.status import Status
from app.storage.database import db

ABANDONED_AFTER = timedelta(weeks=1)
_SETTLED_AFTER = timedelta(days=1, minutes=10)  # allows for slow commits, and clocks that differ


class Recount(NamedTuple):
    tally: Tally
    stale_at: datetime | None  # such as when a puzzle stops being current, or a game is abandoned


def recount(day: date, now: datetime) -> Recount:
    today, oldest_current = days.number_of(day), days.oldest_current_number(now)
    counts: dict[int, int] = defaultdict(int)
    players: dict[int, int] = defaultdict(int)
    counted: dict[int, tuple[int, int]] = {}
    # Guesses don't mark a day that is still running, so until it is over its count is never fresh.
    deadlines = {midnight(day)} if now < midnight(day) + _SETTLED_AFTER else set()

    connection = db.session.connection()
    games = connection.execute(
        select(
            *(Game.id, Game.player_id, Game.number, Game.word, Game.attempt, Game.status),
            *(Game.turns, Game.last_played_at, Player.created_at >= midnight(day)),
            *(Game.daily, Game.hard, Game.assisted),
        )
        .join_from(Game, Player)
        .where(*begun_between(day, day))
    ).all()
    for id_, player, number, word, attempt, status, turns, last_played_at, new, *flags in games:
        segment, result = _segment(*flags), NO_RESULT
        players[player] |= 1 << segment | NEW_PLAYER * new
        if number >= oldest_current:
            segment |= Segment.CURRENT.value
            deadlines.add(days.ends_at(number))
        if status != Status.PLAYING:
            result = result_of(status, turns) if attempt == 1 else NO_RESULT
        elif last_played_at + ABANDONED_AFTER <= now:
            counts[key(Measure.ABANDONED, 0, turns, segment)] += 1
        else:
            deadlines.add(last_played_at + ABANDONED_AFTER)
        puzzle = puzzle_subject(number, word)
        counts[key(Measure.GAMES, today, turns, segment)] += 1
        counts[key(Measure.RESULTS, puzzle, result, segment)] += 1
        if attempt > 1 or not segment & Segment.DAILY.value:
            counts[key(Measure.REPLAYS, puzzle, 0, segment)] += 1
        counted[id_] = (segment, result)

    guesses = select(Guess.game_id, Guess.turn, Guess.word).join(Game)
    for game_id, turn, word in connection.execute(guesses.where(*begun_between(day, day))).all():
        if game_id in counted:  # or else it began just now, and has marked the day as changed
            segment, result = counted[game_id]
            counts[key(Measure.WORDS, word_subject(word), turn, segment)] += 1
            if turn == 1:
                counts[key(Measure.OPENERS, word_subject(word), result, segment)] += 1

    for bucket in players.values():
        counts[key(Measure.PLAYERS, today, bucket)] += 1
    return Recount(Tally.of(counts), min(deadlines, default=None))


@cache
def _segment(daily: bool, hard: bool, assisted: bool) -> int:
    return Segment.DAILY * daily + Segment.HARD * hard + Segment.ASSISTED * assisted
