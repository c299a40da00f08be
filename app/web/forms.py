"""Reading a large url-encoded form. Werkzeug's own reader would take 2 GB for 25 MB of emoji."""

import re
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

_LARGE_BYTES = 16_000
_MOST_FIELDS = 1000
_PIECE = re.compile(rb".{1,10000}[^%]*", re.DOTALL)  # ends just before an escape, never inside one


class FormParser(FormDataParser):
    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> Any:
        is_small = content_length is not None and content_length <= _LARGE_BYTES
        if is_small or mimetype != "application/x-www-form-urlencoded":
            return super().parse(stream, mimetype, content_length, options)
        fields = stream.read().split(b"&", _MOST_FIELDS)
        if len(fields) > _MOST_FIELDS:
            raise RequestEntityTooLarge
        parts = (field.partition(b"=") for field in fields if field)
        form = self.cls([(_decoded(name), _decoded(value)) for name, _, value in parts])
        return stream, form, self.cls()


def _decoded(quoted: bytes) -> str:
    pieces = (unquote_to_bytes(piece[0].replace(b"+", b" ")) for piece in _PIECE.finditer(quoted))
    return b"".join(pieces).decode(errors="replace")
