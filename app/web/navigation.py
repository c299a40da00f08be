"""Sending someone back to the page they came from."""

import re

from flask import request

_LOCAL_ADDRESS = re.compile(r"/(?!/)[A-Za-z0-9/?&=%._-]{0,300}")


def way_back() -> str | None:
    """The request's `back` field, provided that it is an address on this site."""
    back = request.values.get("back", "")
    return back if _LOCAL_ADDRESS.fullmatch(back) else None
