"""The server's processes: one that starts and stops the others, and the workers that answer."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from flask import Flask
from granian.constants import HTTPModes, Interfaces, RuntimeModes
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.mp import MPServer

from app.errors import UserError
from app.server.chores import QUEUES
from app.server.front import Front

PLAY_THREADS = 20
MOST_CONNECTIONS = 4096  # for each worker; more wait their turn
_HEAD_SECONDS = 30  # to send a request's head, which is also how long an idle connection is kept
_BUFFER_BYTES = 2**17  # for each connection
_GRACE_SECONDS = 25
_RESPAWN_SECONDS = 1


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
    """Serve until SIGTERM, Ctrl-C or the terminal closes, then finish the requests in flight."""
    _allow_open_files(2 * MOST_CONNECTIONS)
    server = _Supervisor(
        "app",
        address,
        port,
        interface=Interfaces.ASGINL,
        workers=workers,
        runtime_mode=RuntimeModes.st,  # one thread for the network, with no handing over
        backpressure=MOST_CONNECTIONS,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=_HEAD_SECONDS * 1000, max_buffer_size=_BUFFER_BYTES
        ),
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=_GRACE_SECONDS,
    )
    if sys.platform != "win32":
        # Granian takes SIGHUP as a reload, so we set it again once Granian has.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hangup = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
    server.serve(target_loader=partial(_start_worker, load_app), wrap_loader=False)


class _Supervisor(MPServer):
    """Replaces a worker however often it dies. Granian exits at the second death in a row."""

    def _respawn_workers(self, workers: list[int], *args: Any, **options: Any) -> None:
        age = time.monotonic() - max((self.wrks[place].birth for place in workers), default=0)
        time.sleep(max(0, _RESPAWN_SECONDS - age))  # or one that can't start would take a core
        super()._respawn_workers(workers, *args, **options)
        self.respawned_wrks.clear()  # what Granian tells a second death by


def _allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and a process often begins with a limit of 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _start_worker(load_app: Callable[[], Flask]) -> Front:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the parent gets it too, and stops us gently
    # Requests that wait in a queue each have a thread, and must leave some for play.
    front = Front(load_app(), threads=PLAY_THREADS + sum(queue.places for queue in QUEUES))
    gc.freeze()  # what is loaded by now stays, so collections need not walk it again
    return front


def _stop_with_parent() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(128 + signal.SIGTERM)
