"""Rate limits by address.

Counts live in each worker's memory: no address is ever stored, and a guess costs no extra write.
The price is that a site with several workers allows that many times as much.
"""

import ipaddress
import math
import re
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

# As some proxies write X-Forwarded-For: 203.0.113.1:51234, or [2001:db8::1]:51234.
_WITH_PORT = re.compile(r"(?P<ipv4>[0-9.]+):[0-9]+|\[(?P<ipv6>.+)\](?::[0-9]+)?")


def init_app(app: Flask, *, enabled: bool) -> None:
    app.extensions["throttle"] = FixedWindowRateLimiter(MemoryStorage()) if enabled else None


def spend(limit: Limit) -> None:
    """Count one use by this address, and refuse it with a 429 if that is too many."""
    if (limiter := _limiter()) is None:
        return
    keys = (limit.what, address())
    if not limiter.hit(limit.rate, *keys):
        reset_time = limiter.get_window_stats(limit.rate, *keys).reset_time
        seconds = max(1, math.ceil(reset_time - time.time()))
        if seconds > limit.rate.get_expiry() + 1:  # the count began while the clock was set ahead
            forgive(limit)
            return
        wait = counted(math.ceil(seconds / 60), "minute")
        raise TooManyRequests(
            f"Too many {limit.what} from your network. Try again in {wait}.", retry_after=seconds
        )


def forgive(limit: Limit) -> None:
    """Forget what this address has spent."""
    if limiter := _limiter():
        limiter.clear(limit.rate, limit.what, address())


def address() -> str:
    """Whose count this request adds to."""
    sender = request.remote_addr or ""
    if with_port := _WITH_PORT.fullmatch(sender):
        sender = with_port["ipv4"] or with_port["ipv6"]
    try:
        parsed = ipaddress.ip_address(sender)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    # One IPv6 subscriber has a whole /64 to choose addresses from.
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())


def _limiter() -> FixedWindowRateLimiter | None:
    limiter: FixedWindowRateLimiter | None = current_app.extensions["throttle"]
    return limiter
