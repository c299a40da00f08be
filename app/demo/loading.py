"""Writing simulated play into the log."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from sqlalchemy import select

from app.admin import counters, summaries
from app.answers import services as answers
from app.database import Model, continue_numbering, db, table_of
from app.demo.rows import Rows, batches
from app.errors import UserError
from app.play.models import Game, Guess
from app.players.models import Player
from app.rules import days
from app.site import services as site

_CACHE_KIB = 256_000


def claim_empty_database() -> None:
    if db.session.scalar(select(Game.id).limit(1)) is not None:
        kind = "simulated" if site.holds_simulated_play() else "real"
        raise UserError(
            f"This database already holds {kind} games: point WORDLE_DATA_DIR at an empty folder"
        )
    site.mark_as_simulated()


def fill(guesses: int, seed: int, report: Callable[[int, int], None]) -> None:
    """Simulate the two years up to yesterday, and summarise them."""
    now, made = days.now(), 0
    yesterday = now.date() - timedelta(days=1)
    report(made, guesses)
    for batch in batches(answers.final_words(), yesterday, guesses, seed):
        for model, rows in ((Player, batch.players), (Game, batch.games), (Guess, batch.guesses)):
            _add(model, rows)
            continue_numbering(db.session.connection(), table_of(model))
        counters.mark_changed(db.session.connection(), batch.days)
        db.session.commit()
        summaries.refresh(now)
        made += len(batch.guesses)
        report(made, guesses)


def _add(model: type[Model], rows: Rows) -> None:
    """By the driver's fastest way: converting each value through SQLAlchemy takes minutes."""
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
