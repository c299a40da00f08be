"""What each worker does between requests."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from flask import Flask

from app.admin import reports
from app.answers import sync
from app.operations import daily_backup
from app.storage import damage
from app.storage.database import UNAVAILABLE, cause_of
from app.workers import queue

QUEUES = (queue.SOLVER, queue.DASHBOARD, queue.IMPORTS)

log = logging.getLogger(__name__)


def start(app: Flask) -> None:
    with app.app_context(), suppress(*UNAVAILABLE):
        damage.forget()  # the operator may have mended it; if not, a request will meet it again
    _repeat(app, sync.sync_if_due, seconds=0.5, delay=0)
    _repeat(app, daily_backup.back_up_if_due, seconds=60, delay=0)
    _repeat(app, reports.catch_up, seconds=300, delay=60)
    for each in QUEUES:
        _repeat(app, each.rest_if_idle, seconds=60, delay=60)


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
