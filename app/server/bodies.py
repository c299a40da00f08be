"""Receiving a request's body, within limits of time, memory and disk."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, ClassVar

from app.web.security import USUAL_BODY

Receive = Callable[[], Awaitable[Mapping[str, Any]]]

STALL_SECONDS = 20  # for all of a small body, or for the next piece of an upload
UPLOAD_SECONDS = 30 * 60  # 25 MB at about 110 kbit/s
SPOOL_BYTES = 500_000_000  # of all the uploads in one worker
_IN_MEMORY_BYTES = 32_000
_PLAIN_TEXT = ("Content-Type", "text/plain; charset=utf-8")


class NotReceived(Exception):
    """The body did not all arrive, so the app is never called."""

    status = 408
    advice = "Your request didn’t all arrive, so nothing was changed. Go back and try again."
    headers: ClassVar = [_PLAIN_TEXT, ("Connection", "close")]

    def __init__(self, cause: str) -> None:
        self.cause = cause


class NoRoom(NotReceived):
    status = 503
    advice = "The server has no room for your upload just now. Go back and try again in a minute."
    headers: ClassVar = [_PLAIN_TEXT, ("Retry-After", "60"), ("Content-Length", str(len(advice)))]


class Spool:
    """Room for uploads. They can be private, so each is in a temporary file that has no name."""

    def __init__(self) -> None:
        self.used_bytes = 0

    @contextmanager
    def file(self) -> Iterator["SpoolFile"]:
        storage = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        file = SpoolFile(self, storage)
        try:
            yield file
        finally:
            self.used_bytes -= file.size
            with suppress(OSError):  # on a full disk, closing tries the failed write again
                storage.close()


class SpoolFile:
    def __init__(self, spool: Spool, storage: IO[bytes]) -> None:
        self._spool, self._storage, self.size = spool, storage, 0

    def write(self, piece: bytes) -> None:
        if self._spool.used_bytes + len(piece) > SPOOL_BYTES:
            raise NoRoom("too many uploads at once")
        try:
            self._storage.write(piece)
            self._storage.flush()
        except OSError as error:
            raise NoRoom(f"can't keep an upload: {error.strerror}") from None
        self.size += len(piece)
        self._spool.used_bytes += len(piece)

    def rewound(self) -> IO[bytes]:
        self._storage.seek(0)
        return self._storage


class Body:
    """What a client has yet to send. Its length is None if that was not declared."""

    def __init__(self, receive: Receive, length: int | None) -> None:
        self._receive, self.length, self.ended = receive, length, length == 0
        self._received = 0
        self._began = asyncio.get_running_loop().time()

    async def read(self) -> bytes:
        """For a body that is known to be small."""
        content = b""
        while not self.ended:
            content += await self._next_piece(STALL_SECONDS)
        return content

    async def save(self, file: SpoolFile, most_bytes: int) -> int:
        """The body's size. Saving stops as soon as that is known to be over `most_bytes`."""
        if self.length is not None and self.length > most_bytes:
            return self.length
        seconds = UPLOAD_SECONDS if most_bytes > USUAL_BODY.most_bytes else STALL_SECONDS
        while not self.ended and file.size <= most_bytes:
            file.write(await self._next_piece(seconds))
        return file.size

    async def discard_rest(self) -> None:
        with suppress(NotReceived):
            while not self.ended:
                await self._next_piece(UPLOAD_SECONDS)

    async def wait_for_client_to_leave(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass

    async def _next_piece(self, seconds_in_all: float) -> bytes:
        stalled = asyncio.get_running_loop().time() + STALL_SECONDS
        self.ended = True  # unless a piece comes that says otherwise
        try:
            async with asyncio.timeout_at(min(stalled, self._began + seconds_in_all)):
                message = await self._receive()
        except TimeoutError:
            raise NotReceived("the body stalled") from None
        if message["type"] == "http.disconnect":
            raise NotReceived("the client left before the body ended")
        piece: bytes = message.get("body", b"")
        self._received += len(piece)
        # Asking Granian only to be told that it has ended would cost a trip through three threads.
        self.ended = self._received == self.length or not message.get("more_body")
        return piece
