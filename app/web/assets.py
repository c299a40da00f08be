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
from app.web import scripts

# Style sheets that are served as one file. A script names its own parts, by importing them.
BUNDLES = {
    "site.css": ["theme", "base", "board", "play"],
    "pages.css": ["pages", "options", "figures", "chart", "archive", "coach", "admin"],
    "ending.css": ["figures", "chart", "ending"],
}
_TEXT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TYPES = _TEXT_TYPES | {".png": "image/png", ".txt": "text/plain"}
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
    sources |= {bundle: [f"css/{part}.css" for part in parts] for bundle, parts in BUNDLES.items()}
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
    if name.startswith("js/"):
        return bytes(jsmin(scripts.link(file.stem, _read_module).encode()))
    return bytes(cssmin(file.read_bytes())) if file.suffix == ".css" else file.read_bytes()


def _read_module(module: str) -> str:
    return (paths.STATIC / f"js/{module}.js").read_text(encoding="utf-8")
