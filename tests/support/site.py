"""Looking into a site's database, and running its commands."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import NamedTuple

from sqlalchemy import insert, select, text

from app.answers import services as answers
from app.models import metadata
from app.rules import days
from app.storage.database import db

ADMIN_PASSWORD = "correct horse battery"


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def failure(self):
        """The one line of a failed command."""
        lines = self.err.splitlines()
        assert self.status != 0
        assert len(lines) == 1, self.err
        return lines[0]


def query(app, sql):
    with app.app_context():
        result = db.session.execute(text(sql))
        rows = list(map(tuple, result)) if result.returns_rows else None
        db.session.commit()
        return rows


def count(app, table):
    return query(app, f"SELECT count(*) FROM {table}")[0][0]


def dump(app):
    """Every row of every table."""
    with app.app_context():
        return {
            table.name: db.session.execute(select(table).order_by(*table.primary_key)).all()
            for table in metadata.sorted_tables
        }


def set_word(app, number, word):
    with app.app_context():
        answers.store({number: word}, days.now(), replace=True)


def repeat_game(app, attempts):
    """Copy the first game, with its guesses, until its puzzle has that many attempts."""
    with app.app_context():
        games, guesses = metadata.tables["games"], metadata.tables["guesses"]
        first = db.session.execute(select(games).order_by(games.c.id)).first()._asdict()
        rows = db.session.execute(select(guesses).filter_by(game_id=first.pop("id"))).all()
        for attempt in range(count(app, "games") + 1, attempts + 1):
            added = db.session.execute(insert(games), first | {"attempt": attempt})
            for row in rows:
                copy = row._asdict() | {"game_id": added.inserted_primary_key.id}
                del copy["id"]
                db.session.execute(insert(guesses), copy)
        db.session.commit()


def together(*jobs):
    """Run the jobs at the same moment, and return their results."""
    gate = Barrier(len(jobs))

    def run(job):
        gate.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
