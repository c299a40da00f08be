"""Simulated play as rows for the log's tables, made on another core while the last are stored."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import count
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeAlias

from app.demo.population import Population, SimulatedGame
from app.rules import days
from app.rules.editions import Edition
from app.rules.status import status_of
from app.rules.words import Word, accepted_words

# Each is one of the three kinds below, made a plain tuple, which crosses the pipe much faster.
Rows: TypeAlias = list[tuple[Any, ...]]

_THINKING = [timedelta(seconds=seconds) for seconds in (0, 25, 70, 130, 200, 280)]
_GUESSES_PER_BATCH = 150_000
_GAMES_PER_TYPO = 23


class PlayerRow(NamedTuple):
    id: int
    created_at: str


class GameRow(NamedTuple):
    id: int
    player_id: int
    number: int
    edition: str
    attempt: int
    word: Word
    stand_in: bool
    local_date: str
    daily: bool
    hard: bool
    assisted: bool
    status: str
    turns: int
    started_at: str
    last_played_at: str


class GuessRow(NamedTuple):
    id: int
    game_id: int
    turn: int
    word: Word
    colours: str
    made_at: str


@dataclass
class Batch:
    """Some whole days."""

    days: set[date] = field(default_factory=set)
    players: Rows = field(default_factory=list)
    games: Rows = field(default_factory=list)
    guesses: Rows = field(default_factory=list)
    refused: Counter[Word] = field(default_factory=Counter)


def batches(
    official: Mapping[int, Word], last_day: date, guesses: int, seed: int
) -> Iterator[Batch]:
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    job = (sender, official, last_day, guesses, seed)
    context.Process(target=_simulate, args=job, daemon=True).start()
    sender.close()
    with receiver:
        while guesses:
            batch: Batch = receiver.recv()
            guesses -= len(batch.guesses)
            yield batch


def _simulate(
    sender: Connection, official: Mapping[int, Word], last_day: date, guesses: int, seed: int
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, who closes the pipe
    batch, game_ids, guess_ids = Batch(), count(1), count(1)
    with suppress(BrokenPipeError):
        for games in Population(official, last_day, seed).days_of_play(guesses):
            for game in games:
                _add(batch, game, next(game_ids), guess_ids)
            if len(batch.guesses) >= _GUESSES_PER_BATCH:
                sender.send(batch)
                batch = Batch()
        sender.send(batch)


def _add(batch: Batch, game: SimulatedGame, game_id: int, guess_ids: Iterator[int]) -> None:
    day, times = game.started_at.date(), _times(game.started_at, len(game.rows))
    edition = Edition.ORIGINAL if game.stand_in else Edition.OFFICIAL
    batch.days.add(day)
    if game_id % _GAMES_PER_TYPO == 0:
        typo = _swap_letters(game.rows[0].word, game_id % 4)
        batch.refused.update({typo} - accepted_words() - {game.word})
    if game.is_players_first:
        batch.players.append(tuple(PlayerRow(id=game.player_id, created_at=times[0])))
    stored = GameRow(
        id=game_id,
        player_id=game.player_id,
        number=game.number,
        edition=str(edition),
        attempt=game.attempt,
        word=game.word,
        stand_in=game.stand_in,
        local_date=day.isoformat(),
        daily=days.number_of(day) == game.number,
        hard=game.hard,
        assisted=game.assisted,
        status=str(status_of(game.rows)),
        turns=len(game.rows),
        started_at=times[0],
        last_played_at=times[-1],
    )
    batch.games.append(tuple(stored))
    for turn, (row, made_at) in enumerate(zip(game.rows, times, strict=True), 1):
        guess = GuessRow(next(guess_ids), game_id, turn, row.word, row.colours, made_at)
        batch.guesses.append(tuple(guess))


def _swap_letters(word: Word, place: int) -> Word:
    return word[:place] + word[place + 1] + word[place] + word[place + 2 :]


def _times(start: datetime, guesses: int) -> list[str]:
    """When each guess was made, as SQLAlchemy writes a time in SQLite. PostgreSQL reads it too."""
    return [(start + pause).isoformat(" ", "microseconds") for pause in _THINKING[:guesses]]
