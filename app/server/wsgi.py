"""Calling a WSGI app for an ASGI request."""

import sys
from collections.abc import Iterable, Mapping
from contextvars import Context
from functools import lru_cache
from typing import IO, Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

Scope = Mapping[str, Any]


class Call:
    """One call of the app, in steps that may each run in a different thread."""

    status: int
    headers: list[tuple[str, str]]

    def __init__(self, app: WSGIApplication, scope: Scope) -> None:
        self._app, self.client, self.environ = app, scope["client"], _environ_of(scope)
        self._context = Context()  # where Flask keeps the request from one step to the next
        in_chunks = self.environ.pop("HTTP_TRANSFER_ENCODING", None) is not None
        self.declared_length = None if in_chunks else int(self.environ.get("CONTENT_LENGTH", 0))

    def begin(self, body: IO[bytes], size: int) -> bytes | None:
        """The reply's whole content, or None if the app streams it."""
        self.environ.update({"wsgi.input": body, "CONTENT_LENGTH": str(size)})
        self._content: Iterable[bytes] = self._context.run(
            self._app, self.environ, self._start_response
        )
        self._pieces = iter(self._content)
        if "Content-Length" not in dict(self.headers):
            return None
        try:
            return self._context.run(b"".join, self._pieces)
        finally:
            self.close()

    def next_piece(self) -> bytes | None:
        return self._context.run(next, self._pieces, None)

    def close(self) -> None:
        if close := getattr(self._content, "close", None):
            self._context.run(close)

    def _start_response(
        self, status: str, headers: list[tuple[str, str]], _error: object = None
    ) -> Any:
        self.status, self.headers = int(status[:3]), headers


def _environ_of(scope: Scope) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if (key := _key_of(name)) not in environ:
            environ[key] = value.decode("latin-1")
        elif key != "CONTENT_LENGTH":  # Granian has checked that any second one agrees
            environ[key] += ("; " if key == "HTTP_COOKIE" else ",") + value.decode("latin-1")
    return environ


@lru_cache(maxsize=64)
def _key_of(header: bytes) -> str:
    # An underscore becomes a dash, so that X_Forwarded_For can't pass for what our proxy wrote.
    key = header.upper().translate(bytes.maketrans(b"-_", b"_-")).decode("latin-1")
    return key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
