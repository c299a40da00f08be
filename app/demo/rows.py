"""Simulated play as rows for the log's tables, made on another core while the last are stored."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import count
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeAlias

from app.demo.population import Population, SimulatedGame
from app.rules import days
from app.rules.editions import Edition
from app.rules.status import status_of
from app.rules.words import Word, accepted_words

Rows: TypeAlias = list[tuple[Any, ...]]  # each lists its model's columns in order

_THINKING = [timedelta(seconds=seconds) for seconds in (0, 25, 70, 130, 200, 280)]
_GUESSES_PER_BATCH = 150_000
_GAMES_PER_TYPO = 23


class Batch(NamedTuple):
    """Some whole days."""

    days: set[date]
    players: Rows
    games: Rows
    guesses: Rows
    refused: Counter[Word]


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
    batch, game_ids, guess_ids = Batch(set(), [], [], [], Counter()), count(1), count(1)
    with suppress(BrokenPipeError):
        for games in Population(official, last_day, seed).days_of_play(guesses):
            for game in games:
                _add(batch, game, next(game_ids), guess_ids)
            if len(batch.guesses) >= _GUESSES_PER_BATCH:
                sender.send(batch)
                batch = Batch(set(), [], [], [], Counter())
        sender.send(batch)


def _add(batch: Batch, game: SimulatedGame, id_: int, guess_ids: Iterator[int]) -> None:
    day, times = game.started_at.date(), _times(game.started_at, len(game.rows))
    edition = Edition.ORIGINAL if game.stand_in else Edition.OFFICIAL
    batch.days.add(day)
    if id_ % _GAMES_PER_TYPO == 0:
        typo = _swap_letters(game.rows[0].word, id_ % 4)
        batch.refused.update({typo} - accepted_words() - {game.word})
    if game.is_players_first:
        batch.players.append((game.player_id, times[0]))
    batch.games.append(
        (
            *(id_, game.player_id, game.number, str(edition), game.attempt, game.word),
            *(game.stand_in, times[0][:10], days.number_of(day) == game.number),
            *(game.hard, game.assisted, str(status_of(game.rows)), len(times), times[0], times[-1]),
            0,
        )
    )
    for turn, ((word, colours), time) in enumerate(zip(game.rows, times, strict=True), 1):
        batch.guesses.append((next(guess_ids), id_, turn, word, colours, time))


def _swap_letters(word: Word, place: int) -> Word:
    return word[:place] + word[place + 1] + word[place] + word[place + 2 :]


def _times(start: datetime, guesses: int) -> list[str]:
    """When each guess was made, as SQLAlchemy writes a time in SQLite. PostgreSQL reads it too."""
    return [(start + pause).isoformat(" ", "microseconds") for pause in _THINKING[:guesses]]
