"""Running `wordle-replay` as a fork of a process that has imported it, which saves a second."""

import multiprocessing
import os
import runpy
import signal
from pathlib import Path


class ForkedCommand:
    """Has as much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, environment, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["pytest", "time_machine", "app.cli", "app.factory"])
        self._process = context.Process(target=_run, args=(arguments, environment, log))
        self._process.start()
        self.pid, self.terminate = self._process.pid, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, seconds=None):
        self._process.join(seconds)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(arguments, environment, log):
    from app.cli import main

    os.environ.clear()
    os.environ.update(environment)
    with Path(log).open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    if "TEST_CLOCK_SHIFT" in environment:
        runpy.run_path(str(Path(__file__).with_name("clock") / "sitecustomize.py"))
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be running under nohup
    multiprocessing.set_start_method(None, force=True)  # as in a new process
    main(arguments)
