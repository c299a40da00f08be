"""A queue in front of one low-priority process.

The standard process pool won't do: inside a server's worker it hangs the worker's exit, and its
process outlives a killed parent.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, ParamSpec, TypeVar, cast

from werkzeug.exceptions import ServiceUnavailable

from app.workers.line import Caller, Line, NoTurn

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_WAIT_SECONDS = 45  # within the minute that proxies usually allow


class WorkQueue:
    def __init__(self, name: str, *, places: int, niceness: int, idle_seconds: int) -> None:
        self._name, self._niceness, self._idle_seconds = name, niceness, idle_seconds
        self.places = places  # each holds one of the server's request threads while it waits
        self.line = Line(places)
        self._process: subprocess.Popen[bytes] | None = None
        self._last_used = 0.0

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module-level function in the queue's process, or refuse with a 503 if full."""
        return self.run_for(Caller(), partial(function, *args, **kwargs))

    def run_for(self, caller: Caller, call: Callable[[], T]) -> T:
        """The same, in the caller's turn."""
        try:
            with self.line.turn(caller, seconds=LONGEST_WAIT_SECONDS):
                result, error = self._exchange(call)
                self._last_used = time.monotonic()
        except NoTurn:
            raise self._busy() from None
        if error:
            raise error
        return cast(T, result)

    def rest_if_idle(self) -> None:
        """Give the process's memory back. The next call starts another."""
        with suppress(NoTurn), self.line.turn(Caller(), seconds=0):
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


# Places for a hall of sixty who all ask at once, beside the lab's third. At this niceness a busy
# program on the same core leaves the solver a sixth of it, where 19 would leave a seventieth.
SOLVER = WorkQueue("solver", places=96, niceness=7, idle_seconds=3600)
# It takes the database's write lock now and then, and must not doze off holding it.
DASHBOARD = WorkQueue("dashboard", places=4, niceness=10, idle_seconds=600)
IMPORTS = WorkQueue("reader of uploads", places=4, niceness=10, idle_seconds=120)
