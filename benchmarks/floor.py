"""The floor: a bare Flask route that commits one raw SQLite insert, on the app's own server."""

import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import click
from flask import Flask, request

from app import server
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

    return app


@click.command()
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(port: int, workers: int) -> None:
    with closing(connect()) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("CREATE TABLE guesses (word)")
    server.run(bare_app, "127.0.0.1", port, workers)


if __name__ == "__main__":
    main()
