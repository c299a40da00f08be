"""Writing simulated play into the log."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import select

from app.answers import services as answers
from app.demo import groups
from app.demo.rows import GameRow, GuessRow, PlayerRow, Rows, batches
from app.errors import UserError
from app.games import changed_days, refusals
from app.games.models import Game, Guess
from app.players.models import Player
from app.rollups import summaries
from app.rules import days
from app.storage import values
from app.storage.database import Model, continue_numbering, db, table_of

_CACHE_KIB = 256_000


def check_empty() -> None:
    if db.session.scalar(select(Player.id).limit(1)) is not None:
        kind = "simulated" if values.holds_simulated_play() else "real"
        raise UserError(
            f"This database already holds {kind} games or players:"
            " point WORDLE_DATA_DIR at an empty folder"
        )


def fill(guesses: int, seed: int, report: Callable[[int, int], None]) -> dict[str, str]:
    """Simulate and summarise the two years up to yesterday. Returns its groups' invitations."""
    now, made = days.now(), 0
    yesterday = now.date() - timedelta(days=1)
    report(made, guesses)
    for batch in batches(answers.final_words(), yesterday, guesses, seed):
        _add(Player, PlayerRow._fields, batch.players)
        _add(Game, GameRow._fields, batch.games)
        _add(Guess, GuessRow._fields, batch.guesses)
        refusals.count(db.session.connection(), batch.refused, 0)
        changed_days.mark(db.session.connection(), batch.days)
        values.mark_as_simulated()  # commits, so a site is never marked without such play
        summaries.refresh(now)
        made += len(batch.guesses)
        report(made, guesses)
    return groups.add(days.number_of(yesterday))


def _add(model: type[Model], columns: Sequence[str], rows: Rows) -> None:
    """By the driver's fastest way: converting each value through SQLAlchemy takes minutes."""
    table, connection = table_of(model), db.session.connection()
    target = f"{table.name} ({', '.join(columns)})"
    if connection.engine.name != "sqlite":
        cursor: Any = connection.connection.cursor()
        with cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
    elif rows:
        connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KIB}")
        marks = ", ".join("?" * len(columns))
        connection.exec_driver_sql(f"INSERT INTO {target} VALUES ({marks})", rows)
    continue_numbering(connection, table)
