import asyncio
import threading

import pytest

from app.server.threads import Threads


def test_jobs_leave_a_line_that_is_held_up_and_each_runs_once():
    released, ran = threading.Event(), []

    async def main():
        threads = Threads(4)
        holder = asyncio.ensure_future(threads.run_in_line(lambda: released.wait(60)))
        behind = [threads.run_in_line(lambda n=n: ran.append(n)) for n in range(8)]
        await asyncio.gather(*behind)
        assert not holder.done()
        released.set()
        assert await holder
        with pytest.raises(ZeroDivisionError):
            await threads.run_in_line(lambda: 1 / 0)
        await threads.run_in_line(lambda: ran.append(8))

    asyncio.run(main())
    assert sorted(ran) == list(range(9))
