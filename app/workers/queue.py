"""A short queue in front of one low-priority process.

The standard process pool won't do: inside a server's worker it hangs the worker's exit, and its
process outlives a killed parent.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, ParamSpec, TypeVar, cast

from werkzeug.exceptions import ServiceUnavailable

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_WAIT_SECONDS = 15


class WorkQueue:
    def __init__(self, name: str, *, places: int, niceness: int, idle_seconds: int) -> None:
        self._name, self._niceness, self._idle_seconds = name, niceness, idle_seconds
        self._places = threading.BoundedSemaphore(places)
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._last_used = 0.0

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module-level function in the queue's process, or refuse with a 503 if full."""
        if not self._places.acquire(blocking=False):
            raise self._busy()
        try:
            if not self._turn.acquire(timeout=LONGEST_WAIT_SECONDS):
                raise self._busy()
            try:
                result, error = self._exchange(partial(function, *args, **kwargs))
            finally:
                self._last_used = time.monotonic()
                self._turn.release()
        finally:
            self._places.release()
        if error:
            raise error
        return cast(T, result)

    def rest_if_idle(self) -> None:
        """Give the process's memory back. The next call starts another."""
        with self._turn:
            if time.monotonic() - self._last_used >= self._idle_seconds:
                self._stop()

    def _exchange(self, call: Callable[[], object]) -> tuple[object, Exception | None]:
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self._process = self._start()
        calls, replies = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        try:
            calls.write(pickle.dumps(call))
            calls.flush()
            return cast(tuple[object, Exception | None], pickle.load(replies))
        except (OSError, EOFError, pickle.UnpicklingError):  # killed, perhaps for want of memory
            self._stop()
            raise self._busy() from None

    def _start(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            # -P: a folder called app in the working directory is not ours.
            [sys.executable, "-P", "-m", "app.workers.process", str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )

    def _stop(self) -> None:
        if self._process is not None:
            with suppress(OSError), self._process:  # closes the pipes and reaps it
                self._process.kill()
            self._process = None

    def _busy(self) -> ServiceUnavailable:
        return ServiceUnavailable(
            f"The {self._name} is busy. Try again in a moment.", retry_after=2
        )


SOLVER = WorkQueue("solver", places=8, niceness=19, idle_seconds=3600)
# Less nice: it takes the database's write lock now and then, and must not doze off holding it.
DASHBOARD = WorkQueue("dashboard", places=4, niceness=10, idle_seconds=600)
