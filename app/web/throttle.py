"""Rate limits by address.

Counts live in each worker's memory: no address is ever stored, and a guess costs no extra write.
The price is that a site with several workers allows that many times as much.
"""

import ipaddress
import math
import time
from typing import NamedTuple

from flask import Flask, current_app, request
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from app.web.formats import counted


class Limit(NamedTuple):
    what: str
    rate: RateLimitItem


# A class of 35 behind one address, each guessing every five seconds, makes 420 guesses a minute.
GUESSES = Limit("guesses", parse("1200/minute"))
NEW_PLAYERS = Limit("new players", parse("600/hour"))
SOLVER = Limit("requests to the solver", parse("900/minute"))
RECOVERY = Limit("recovery codes", parse("300/hour"))
IMPORTS = Limit("imports", parse("120/hour"))
INVITATIONS = Limit("invitations", parse("300/hour"))
GROUP_CHANGES = Limit("changes to groups", parse("300/hour"))
SIGN_IN = Limit("sign-in attempts", parse("10/15 minutes"))


def init_app(app: Flask, *, enabled: bool) -> None:
    app.extensions["throttle"] = FixedWindowRateLimiter(MemoryStorage()) if enabled else None


def spend(limit: Limit) -> None:
    """Count one use by this address, and refuse it with a 429 if that is too many."""
    if (limiter := _limiter()) is None:
        return
    keys = (limit.what, _address())
    if not limiter.hit(limit.rate, *keys):
        reset_time = limiter.get_window_stats(limit.rate, *keys).reset_time
        seconds = max(1, math.ceil(reset_time - time.time()))
        wait = counted(math.ceil(seconds / 60), "minute")
        raise TooManyRequests(
            f"Too many {limit.what} from your network. Try again in {wait}.", retry_after=seconds
        )


def forgive(limit: Limit) -> None:
    """Forget what this address has spent."""
    if limiter := _limiter():
        limiter.clear(limit.rate, limit.what, _address())


def _limiter() -> FixedWindowRateLimiter | None:
    limiter: FixedWindowRateLimiter | None = current_app.extensions["throttle"]
    return limiter


def _address() -> str:
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One IPv6 subscriber has a whole /64 to choose addresses from.
    return str(address.ipv4_mapped or address.packed[:8].hex())
