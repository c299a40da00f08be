"""The real server, in processes of its own."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import httpx
import psutil
import time_machine
from werkzeug import Client, Request, Response

from tests.support.forking import ForkedCommand

COMMAND = [sys.executable, "-c", "from app.cli import main; main()"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, seconds=60):
    """Return the condition's value once it is true. The limit only keeps a fault from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.03)
    return value


def clock_at(moment):
    """Environment variables that set the clock of a process."""
    travelling = time_machine.escape_hatch.is_travelling()
    real_now = time_machine.escape_hatch.time.time() if travelling else time.time()
    return {
        "PYTHONPATH": str(Path(__file__).with_name("clock")),
        "TEST_CLOCK_SHIFT": str(moment.timestamp() - real_now),
    }


def trial_site(folder, stall_seconds=2):
    """The arguments of a `Server` that runs trial_site.py, on SQLite, behind a trusted proxy."""
    settings = {name: "" for name in os.environ if name.startswith("WORDLE_")} | {
        "WORDLE_DATA_DIR": str(folder),
        "WORDLE_FEED_URL": "off",
        "WORDLE_TRUSTED_PROXIES": "1",
        "TRIAL_STALL_SECONDS": str(stall_seconds),
    }
    command = [sys.executable, "-m", "tests.support.trial_site"]
    return {"environment": settings, "command": command, "cwd": Path(__file__).parents[2]}


class Server:
    def __init__(self, environment, *, workers=1, command=None, cwd=None):
        """With no command, a test gets a quick fork, and a benchmark gets `COMMAND`."""
        self._forked = command is None and "PYTEST_VERSION" in os.environ and os.name == "posix"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = command or COMMAND
        self._arguments = ["--port", str(self.port), "--workers", str(workers)]
        self._environment = {"WORDLE_FEED_URL": "off"} | dict(os.environ) | environment
        self._cwd, self._log = cwd, tempfile.NamedTemporaryFile("a", delete=False)  # noqa: SIM115
        self.process = None

    def __enter__(self):
        self.launch()
        return self.wait()

    def __exit__(self, *_):
        self.kill()
        self._log.close()
        Path(self._log.name).unlink()

    def launch(self):
        if self._forked:
            self.process = ForkedCommand(self._arguments, self._environment, self._log.name)
        else:
            output = {"stdout": self._log, "stderr": self._log}
            command = [*self._command, *self._arguments]
            self.process = subprocess.Popen(command, env=self._environment, cwd=self._cwd, **output)

    def wait(self):
        wait_until(lambda: self.process.poll() is not None or self._answers())
        assert self.process.poll() is None, self.output
        return self

    @property
    def output(self):
        return Path(self._log.name).read_text(encoding="utf-8")

    @property
    def processes(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    @property
    def worker(self):
        """The first one."""
        return self._workers()[0]

    def kill_worker(self):
        """For a server with one. Returns once it has been replaced."""
        dead = self.worker
        dead.kill()
        wait_until(lambda: self._workers() not in ([], [dead]))

    def kill(self):
        """SIGKILL for every process at once."""
        with suppress(psutil.NoSuchProcess):
            for process in self.processes if self.process.poll() is None else []:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()
        wait_until(self.port_is_free)

    def port_is_free(self):
        return not is_listening(self.port)

    @contextmanager
    def player(self, **options):
        """An HTTP client that has its cookie."""
        # There is no HTTPS here, and loading certificates costs more than most tests.
        options = {"timeout": 60, "trust_env": False, "verify": False} | options
        with httpx.Client(base_url=self.url, **options) as client:
            client.get("/help")
            yield client

    def test_client(self):
        """Like an app's own, but each request goes over the wire. A `Player` can use either."""

        @Request.application
        def relay(request):
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
                address, headers = request.environ["RAW_URI"], dict(request.headers)
                connection.request(request.method, address, request.get_data() or None, headers)
                reply = connection.getresponse()
                return Response(reply.read(), reply.status, reply.getheaders())

        return Client(relay)

    def _workers(self):
        """Newer Pythons start a helper process of their own beside them."""
        with suppress(psutil.NoSuchProcess):
            children = psutil.Process(self.process.pid).children()
            return [child for child in children if "resource_tracker" not in str(child.cmdline())]
        return []

    def _answers(self):
        with (
            suppress(OSError),
            closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as probe,
        ):
            probe.request("GET", "/robots.txt")
            return bool(probe.getresponse().status)
        return False


def board_words(html):
    """The words on a board, without the cost of parsing the page."""
    return [word.lower() for word in re.findall(r'role="img" aria-label="([A-Z]{5}):', html)]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
