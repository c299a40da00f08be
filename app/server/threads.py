"""The threads in which a worker calls Flask."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

T = TypeVar("T")

_IN_LINE_SECONDS = 0.25


class Threads:
    def __init__(self, most: int) -> None:
        self._pool = ThreadPoolExecutor(most, "request")  # each is made when first needed
        self._line = SimpleQueue[Callable[[], None]]()  # an executor's futures cost a guess 5%
        threading.Thread(target=self._serve_line, name="line", daemon=True).start()

    def run(self, job: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._pool.submit(job))

    async def run_in_line(self, job: Callable[[], T]) -> T:
        """For quick jobs that take turns anyway, and are faster if they don't vie for the GIL.

        When the line is held up, as by a locked database, the jobs behind go to the pool as well.
        """
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        begun = threading.Lock()

        def run_once() -> None:
            if begun.acquire(blocking=False):
                try:
                    loop.call_soon_threadsafe(outcome.set_result, job())
                except Exception as error:
                    loop.call_soon_threadsafe(outcome.set_exception, error)

        self._line.put(run_once)
        to_pool = loop.call_later(_IN_LINE_SECONDS, self._pool.submit, run_once)
        try:
            return await outcome
        finally:
            to_pool.cancel()

    def _serve_line(self) -> None:
        while True:
            self._line.get()()
