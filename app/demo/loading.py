"""Writing simulated play into the log."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from itertools import count
from typing import Any

from sqlalchemy import select

from app.admin import counters
from app.answers import services as answers
from app.database import Model, continue_numbering, db, table_of
from app.demo.population import Population, SimulatedGame
from app.errors import UserError
from app.play.models import Game, Guess
from app.players.models import Player
from app.rules import days
from app.rules.editions import Edition
from app.rules.status import status_of
from app.site import services as site

_THINKING = [timedelta(seconds=seconds) for seconds in (0, 25, 70, 130, 200, 280)]
_GUESSES_PER_COMMIT = 100_000
_CACHE_KIB = 256_000


def claim_empty_database() -> None:
    if db.session.scalar(select(Game.id).limit(1)) is not None:
        kind = "simulated" if site.holds_simulated_play() else "real"
        raise UserError(
            f"This database already holds {kind} games: point WORDLE_DATA_DIR at an empty folder"
        )
    site.mark_as_simulated()


def fill(guesses: int, seed: int, report: Callable[[int, int], None]) -> None:
    """Simulate the two years up to yesterday."""
    yesterday = days.now().date() - timedelta(days=1)
    population = Population(answers.final_words(), yesterday, seed)
    game_ids, guess_ids = count(1), count(1)
    made = committed = 0
    for games in filter(None, population.days_of_play(guesses)):
        numbered = [(next(game_ids), game) for game in games]
        newcomers = [game for game in games if game.is_players_first]
        _add(Player, [(game.player_id, _text(game.started_at)) for game in newcomers])
        _add(Game, [_game_row(*each) for each in numbered])
        guess_rows = [
            (
                next(guess_ids),
                id_,
                turn,
                word,
                colours,
                _text(game.started_at + _THINKING[turn - 1]),
            )
            for id_, game in numbered
            for turn, (word, colours) in enumerate(game.rows, 1)
        ]
        _add(Guess, guess_rows)
        counters.mark_changed([games[0].started_at.date()])
        made += len(guess_rows)
        if made - committed >= _GUESSES_PER_COMMIT or made == guesses:
            for model in (Player, Game, Guess):
                continue_numbering(db.session.connection(), table_of(model))
            db.session.commit()
            committed = made
        report(made, guesses)


def _game_row(id_: int, game: SimulatedGame) -> tuple[Any, ...]:
    day = game.started_at.date()
    edition = Edition.ORIGINAL if game.stand_in else Edition.OFFICIAL
    status = status_of(game.rows)
    return (
        *(id_, game.player_id, game.number, edition.value, game.attempt, game.word, game.stand_in),
        *(day.isoformat(), days.number_of(day) == game.number, game.hard, game.assisted),
        *(status.value, len(game.rows), _text(game.started_at)),
        _text(game.started_at + _THINKING[len(game.rows) - 1]),
    )


def _text(moment: datetime) -> str:
    """A time as SQLAlchemy writes it in SQLite, which PostgreSQL reads too."""
    return moment.isoformat(" ", "microseconds")


def _add(model: type[Model], rows: Sequence[tuple[Any, ...]]) -> None:
    """Add rows that list the model's columns in order, by the driver's fastest way."""
    table, connection = table_of(model), db.session.connection()
    target = f"{table.name} ({', '.join(table.columns.keys())})"
    if connection.engine.name != "sqlite":
        cursor: Any = connection.connection.cursor()
        with cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
    elif rows:
        connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KIB}")
        marks = ", ".join("?" * len(table.columns))
        connection.exec_driver_sql(f"INSERT INTO {target} VALUES ({marks})", rows)
