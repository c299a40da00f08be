"""The floor: a bare Flask route that commits one raw SQLite insert, on Granian's plain WSGI."""

import gc
import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import click
from flask import Flask, request
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from app.server.processes import PLAY_THREADS
from app.storage.database import PATIENCE_SECONDS
from benchmarks.sites import DATABASE


def connect() -> sqlite3.Connection:
    connection = sqlite3.connect(Path(os.environ["WORDLE_DATA_DIR"], DATABASE), PATIENCE_SECONDS)
    connection.execute("PRAGMA synchronous = NORMAL")
    return connection


def bare_app() -> Flask:
    app, local = Flask(__name__), threading.local()
    app.add_url_rule("/robots.txt", "ready", lambda: "")

    @app.post("/puzzle/<day>/guess")
    def guess(day: str) -> str:
        if not hasattr(local, "connection"):
            local.connection = connect()
        with local.connection:
            local.connection.execute("INSERT INTO guesses VALUES (?)", [request.form["guess"]])
        return "ok"

    gc.freeze()  # as the app's own workers do
    return app


@click.command()
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(port: int, workers: int) -> None:
    with closing(connect()) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("CREATE TABLE guesses (word)")
    Granian(
        "floor",
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=PLAY_THREADS,
        websockets=False,
        log_level=LogLevels.error,
    ).serve(target_loader=bare_app, wrap_loader=False)


if __name__ == "__main__":
    main()
