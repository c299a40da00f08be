"""Static files: bundled, minified and compressed in memory, and cached for good by content.

There is no build step, so a checkout and a wheel serve the same bytes.
"""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from typing import Any

import brotli
from flask import Flask, Response, abort, request
from rcssmin import cssmin
from rjsmin import jsmin

from app import paths

# A bundle is served as one file. Its scripts share a scope, in this order.
BUNDLES = {
    "site.css": ["theme", "base", "board", "play", "hints", "chart"],
    "pages.css": ["pages", "archive", "coach", "admin"],
    "site.js": ["messages", "menus"],
    "play.js": ["typing", "guesses", "countdown", "share", "hints"],
}
_TEXT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TYPES = _TEXT_TYPES | {".png": "image/png", ".txt": "text/plain"}
_MINIFIERS = {".css": cssmin, ".js": jsmin}
_COMPRESSORS = {"br": brotli.compress, "gzip": lambda content: gzip.compress(content, mtime=0)}


@dataclass(frozen=True)
class Asset:
    name: PurePosixPath
    content: bytes

    @property
    def hashed_name(self) -> str:
        digest = hashlib.sha256(self.content).hexdigest()[:10]
        return str(self.name.with_suffix(f".{digest}{self.name.suffix}"))


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<path:filename>", "static", _serve)
    app.url_defaults(_use_hashed_name)


def _use_hashed_name(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static":
        values["filename"] = _hashed_names()[values["filename"]]


def _serve(filename: str) -> Response:
    plain_name = _plain_names().get(filename)
    asset = _assets().get(plain_name or filename) or abort(404)
    response = Response(asset.content, mimetype=_TYPES[asset.name.suffix])
    response.headers["Cache-Control"] = (
        "public, max-age=31536000, immutable" if plain_name else "no-cache"
    )
    response.headers["Vary"] = "Accept-Encoding"
    encoding = request.accept_encodings.best_match(_COMPRESSORS)
    if encoding and asset.name.suffix in _TEXT_TYPES:
        response.set_data(_compressed(asset, encoding))
        response.content_encoding = encoding
    return response


@cache
def _assets() -> dict[str, Asset]:
    files = [file for file in paths.STATIC.rglob("*") if file.suffix in _TYPES]
    names = [file.relative_to(paths.STATIC).as_posix() for file in files]
    sources = {name: [name] for name in names}
    for bundle, parts in BUNDLES.items():
        kind = bundle.rpartition(".")[2]
        sources[bundle] = [f"{kind}/{part}.{kind}" for part in parts]
    return {
        name: Asset(PurePosixPath(name), b"\n".join(map(_read, parts)))
        for name, parts in sources.items()
    }


@cache
def _hashed_names() -> dict[str, str]:
    return {name: asset.hashed_name for name, asset in _assets().items()}


@cache
def _plain_names() -> dict[str, str]:
    return {hashed: name for name, hashed in _hashed_names().items()}


@cache
def _compressed(asset: Asset, encoding: str) -> bytes:
    return bytes(_COMPRESSORS[encoding](asset.content))


def _read(name: str) -> bytes:
    file = paths.STATIC / name
    minify = None if name.startswith("vendor/") else _MINIFIERS.get(file.suffix)
    return bytes(minify(file.read_bytes())) if minify else file.read_bytes()
