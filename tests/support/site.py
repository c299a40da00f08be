"""Looking into a site's database, and running its commands."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import NamedTuple

from sqlalchemy import select, text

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


def together(*jobs):
    """Run the jobs at the same moment, and return their results."""
    gate = Barrier(len(jobs))

    def run(job):
        gate.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))
