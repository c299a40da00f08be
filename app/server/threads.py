"""The threads in which a worker calls Flask."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_IN_LINE_SECONDS = 0.25


class Threads:
    def __init__(self, most: int) -> None:
        self._pool = ThreadPoolExecutor(most, "request")  # each is made when first needed
        self._line = ThreadPoolExecutor(1, "line")

    def run(self, job: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._pool.submit(job))

    async def run_in_line(self, job: Callable[[], T]) -> T:
        """For quick jobs that take turns anyway, and are faster if they don't vie for the GIL.

        When the line is held up, as by a locked database, those behind leave it for the pool.
        """
        place = self._line.submit(job)
        # Cancelling does nothing to a job that has begun.
        leaving = asyncio.get_running_loop().call_later(_IN_LINE_SECONDS, place.cancel)
        try:
            return await asyncio.wrap_future(place)
        except asyncio.CancelledError:
            if not place.cancelled():
                raise
            return await self.run(job)
        finally:
            leaving.cancel()
