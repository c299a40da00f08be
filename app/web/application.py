"""Flask, with our own reading of host names and large forms."""

import re
from collections.abc import Callable
from typing import Any

from flask import Flask, Request
from werkzeug.routing import MapAdapter

from app.web.forms import FormParser

# Browsers take an underscore in a name, as in Docker's names for containers. Werkzeug does not.
_HOST = re.compile(r"((?:[a-z0-9_-]{1,63}(?:\.|(?=:|\Z)))+|\[[0-9a-f:.]+\])(?::([0-9]{0,5}))?")
_USUAL_PORTS = {"http": "80", "https": "443"}


class _Request(Request):
    form_data_parser_class = FormParser


class Application(Flask):
    request_class = _Request

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """None of our views or hooks is async, so Flask need not inspect each on every request."""
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return super().create_url_adapter(None)
        if named := request.environ.get("HTTP_HOST"):
            request.host = _read_host(named, request.scheme)
        return MapAdapter(
            self.url_map,
            server_name=request.host,
            script_name=request.root_path,
            subdomain="",
            url_scheme=request.scheme,
            path_info=request.path,
            default_method=request.method,
            query_args=request.query_string.decode(errors="replace"),
        )


def _read_host(header: str, scheme: str) -> str:
    """The name and port as a browser writes them in `Origin`; empty if that is no host name."""
    if not (match := _HOST.fullmatch(header.lower())):
        return ""
    name, port = match.groups()
    return f"{name}:{port}" if port and port != _USUAL_PORTS.get(scheme) else name
