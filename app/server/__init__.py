"""Serving: the production server, and the chores that each worker does between requests."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from functools import partial

from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from app import create_app
from app.admin import reports
from app.answers import sync
from app.errors import UserError
from app.settings import Settings
from app.storage.database import UNAVAILABLE, cause_of
from app.workers import queue

# More than both queues have places, so that requests waiting there always leave threads for play.
THREADS = 20
_GRACE_SECONDS = 25

log = logging.getLogger(__name__)


def bindable_address(host: str, port: int) -> str:
    """The IP address to listen on. Granian would share a taken port with another Granian."""
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
        socket.create_server(address[:2], family=family).close()
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise UserError(f"Can't listen on {host} port {port}: {reason}") from None
    return str(address[0])


def run(load_app: Callable[[], Flask], address: str, port: int, workers: int) -> None:
    """Serve until SIGTERM or Ctrl-C, and then finish the requests in flight."""
    Granian(
        "app",
        address,
        port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=_GRACE_SECONDS,
    ).serve(target_loader=partial(_start_worker, load_app), wrap_loader=False)


def served_app(settings: Settings | None = None) -> Flask:
    """The app with its chores running. This is the factory to give another WSGI server."""
    configure_logging()
    app = create_app(settings)
    _repeat(app, sync.sync_if_due, seconds=0.5, delay=0)
    _repeat(app, reports.catch_up, seconds=300, delay=60)
    for each in (queue.SOLVER, queue.DASHBOARD):
        _repeat(app, each.rest_if_idle, seconds=60, delay=60)
    return app


def configure_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("app").setLevel(logging.INFO)


def _start_worker(load_app: Callable[[], Flask]) -> Flask:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    app = load_app()
    gc.freeze()  # what is loaded by now stays, so collections need not walk it again
    return app


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(128 + signal.SIGTERM)


def _repeat(app: Flask, chore: Callable[[], None], *, seconds: float, delay: float) -> None:
    def forever() -> None:
        time.sleep(delay)
        while True:
            pause = seconds
            try:
                with app.app_context():
                    chore()
            except UNAVAILABLE as error:
                log.warning("%s has to wait for the database: %s", chore.__name__, cause_of(error))
                pause += 5
            except Exception:
                log.exception("%s failed", chore.__name__)
                pause += 60
            time.sleep(pause)

    threading.Thread(target=forever, daemon=True).start()
