import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from werkzeug.exceptions import ServiceUnavailable

from app.errors import UserError
from app.solver.rows import check_word
from app.workers.queue import WorkQueue
from tests.support.player import SUGAR


@pytest.fixture
def queue():
    queue = WorkQueue("solver", places=1, niceness=19, idle_seconds=0)
    yield queue
    queue.rest_if_idle()


def test_work_runs_in_one_other_process_at_low_priority(queue):
    worker = queue.run(os.getpid)
    assert os.getpid() != worker == queue.run(os.getpid)
    assert psutil.Process(worker).nice() == 19


def test_an_error_comes_back_as_itself(queue):
    with pytest.raises(UserError, match="not in the word list"):
        queue.run(check_word, "abcde")


def test_a_full_queue_refuses_at_once_and_play_goes_on(queue, player, monkeypatch, tmp_path):
    monkeypatch.setattr("app.workers.queue.SOLVER", queue)
    os.mkfifo(tmp_path / "gate")
    with ThreadPoolExecutor() as pool:
        blocked = pool.submit(queue.run, Path.read_text, tmp_path / "gate")
        with (tmp_path / "gate").open("w"):  # opens once the queue's process is reading
            refused = player.open(f"{SUGAR}/suggestions")
            assert (refused.status, "The solver is busy" in refused.text) == (503, True)
            assert player.play(SUGAR, "crane").words == ["crane"]
        assert blocked.result() == ""
    assert player.open(f"{SUGAR}/suggestions").status == 200


def test_a_process_that_dies_or_rests_is_replaced(queue):
    first = queue.run(os.getpid)
    with pytest.raises(ServiceUnavailable):
        queue.run(os.kill, first, signal.SIGKILL)
    second = queue.run(os.getpid)
    queue.rest_if_idle()
    assert not psutil.pid_exists(second)
    assert queue.run(os.getpid) not in (first, second)
