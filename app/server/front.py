"""Between Granian and Flask: all waiting for a client happens here, where it takes no thread.

Granian's own WSGI mode gives a request its thread before the body has arrived, and has no time
limit on it, so a few dozen phones on a bad network could stop the site. This is an ASGI app, since
Granian's RSGI holds a whole download in memory for a slow reader.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext
from functools import partial
from io import BytesIO
from typing import Any

from flask import Flask
from werkzeug.exceptions import HTTPException

from app.server import bodies, connections
from app.server.bodies import Body, NotReceived, Receive
from app.server.threads import Threads
from app.server.wsgi import Call, Scope
from app.storage.database import UNAVAILABLE, cause_of, sqlite_file
from app.web import security

Send = Callable[[Mapping[str, Any]], Awaitable[None]]

READER_SECONDS = 60  # how long a download waits for a client that takes nothing
_HEAVY_BYTES = 250_000  # Flask reads one body larger than this at a time, since that takes memory

log = logging.getLogger(__name__)


class Front:
    def __init__(self, app: Flask, threads: int) -> None:
        self._app = app
        self._threads = Threads(threads)
        self._guesses_take_turns = sqlite_file(app.config["SETTINGS"].database) is not None
        self._spool = bodies.Spool()
        self._heavy_turn = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(self._app, scope)
        body = Body(receive, call.declared_length)
        try:
            if body.length is not None and body.length <= security.USUAL_BODY.most_bytes:
                content = await self._begin(call, await body.read())
            else:
                content = await self._begin_with_upload(call, body)
        except NotReceived as error:
            log.warning("%d for %s: %s", error.status, self._endpoint_of(call), error.cause)
            call.status, call.headers, content = error.status, error.headers, error.advice.encode()

        await send(_start(call.status, call.headers))
        if content is None:
            await self._stream(call, body, send)
        else:
            await send(_content(content))
        if not body.ended:  # refused, which a browser shows only if it is able to finish sending
            await body.discard_rest()

    def _begin(self, call: Call, body: bytes) -> Awaitable[bytes | None]:
        begin = partial(call.begin, BytesIO(body), len(body))
        if self._guesses_take_turns and call.environ["PATH_INFO"].endswith("/guess"):
            return self._threads.run_in_line(begin)
        return self._threads.run(begin)

    async def _begin_with_upload(self, call: Call, body: Body) -> bytes | None:
        most_bytes = security.body_limit(self._app, self._endpoint_of(call)).most_bytes
        with self._spool.file() as file:
            size = await body.save(file, most_bytes)  # past the limit, Flask refuses it unread
            async with self._heavy_turn if _HEAVY_BYTES < size <= most_bytes else nullcontext():
                return await self._threads.run(partial(call.begin, file.rewound(), size))

    async def _stream(self, call: Call, body: Body, send: Send) -> None:
        client_left = asyncio.create_task(body.wait_for_client_to_leave())
        try:
            while not client_left.done():
                piece = await self._threads.run(call.next_piece)
                async with asyncio.timeout(READER_SECONDS):
                    await send(_content(piece or b"", more=piece is not None))
                if piece is None:
                    return
        except TimeoutError:
            log.warning("A download was cut off: nothing was read for %d seconds", READER_SECONDS)
        except UNAVAILABLE as error:
            log.warning("A download was cut off: database unavailable: %s", cause_of(error))
        except Exception:
            log.exception("A download was cut off")
        finally:
            client_left.cancel()
            await self._threads.run(call.close)
        # Granian would end the reply properly, and half a download would look whole.
        connections.hang_up(call.client)

    def _endpoint_of(self, call: Call) -> str | None:
        path, method = call.environ["PATH_INFO"], call.environ["REQUEST_METHOD"]
        try:
            endpoint, _ = self._app.url_map.bind("").match(path, method)
        except HTTPException:
            return None
        return str(endpoint)


def _start(status: int, headers: list[tuple[str, str]]) -> dict[str, Any]:
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


def _content(content: bytes, *, more: bool = False) -> dict[str, Any]:
    return {"type": "http.response.body", "body": content, "more_body": more}
