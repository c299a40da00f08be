"""Cutting a connection, for which Granian has no call."""

import socket
from contextlib import suppress
from pathlib import Path

_OPEN_FILES = Path("/dev/fd")  # Windows has none, and there the connection is left as it is


def hang_up(client: tuple[str, int | str]) -> None:
    """Cut this process's connection with the client at that address and port."""
    host, port = client
    for entry in _OPEN_FILES.glob("*"):
        with suppress(OSError):  # not a socket, or closed by now
            # Borrowed and never copied: closing a copy of a SQLite file would drop its locks.
            connection = socket.socket(fileno=int(entry.name))
            try:
                if connection.getpeername()[:2] == (host, int(port)):
                    connection.shutdown(socket.SHUT_RDWR)
            finally:
                connection.detach()
