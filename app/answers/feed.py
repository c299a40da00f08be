"""Reading one date's word from the official feed. No error here quotes a reply."""

import asyncio
import json
from datetime import datetime, timedelta

import httpx
from werkzeug.http import parse_date

from app.rules import days
from app.rules.words import Word, as_word

MOST_REPLY_BYTES = 10_000
TIMEOUT_SECONDS = 5.0
_LONGEST_RETRY_AFTER = timedelta(days=1)


class FeedError(Exception):
    """This date could not be read, though others might be."""

    retry_after: datetime | None = None


class NotPublished(FeedError):
    """The feed has no such date, which ahead of time is normal."""


class FeedDown(FeedError):
    """Asking for other dates now would be useless, or rude."""

    def __init__(self, reason: str, retry_after: datetime | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


def read_word(feed_url: str, number: int) -> Word:
    day = days.date_of(number).isoformat()
    # httpx times each read, so only asyncio can cut off a reply that trickles in.
    fetch = asyncio.wait_for(_fetch(feed_url.replace("{date}", day)), TIMEOUT_SECONDS)
    try:
        return _word_in(asyncio.run(fetch), day, number)
    except TimeoutError:
        raise FeedDown(f"no answer within {TIMEOUT_SECONDS:g} seconds") from None
    except httpx.ConnectError as error:
        raise FeedDown(f"could not connect: {error}") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise FeedError(f"the exchange broke off ({type(error).__name__})") from None


async def _fetch(address: str) -> bytes:
    body = b""
    async with _open_client() as client, client.stream("GET", address) as response:
        _check_status(response)
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > MOST_REPLY_BYTES:
                raise FeedError(f"the reply is larger than {MOST_REPLY_BYTES:,} bytes")
    return body


def _open_client() -> httpx.AsyncClient:
    try:
        return httpx.AsyncClient(timeout=None, headers={"Accept-Encoding": "identity"})
    except OSError:
        raise FeedDown("the certificates that SSL_CERT_FILE names can't be read") from None
    except (ImportError, ValueError, httpx.InvalidURL):
        raise FeedDown("the proxy in ALL_PROXY or HTTPS_PROXY is not an HTTP proxy") from None


def _check_status(response: httpx.Response) -> None:
    reason = f"the feed answered {response.status_code}"
    if response.status_code == 200:
        return
    retry_after = _retry_time(response.headers.get("Retry-After", ""))
    if retry_after or response.status_code == 429:
        raise FeedDown(reason, retry_after)
    raise NotPublished(reason) if response.status_code == 404 else FeedError(reason)


def _retry_time(header: str) -> datetime | None:
    """Retry-After holds seconds or a date. A day is the most that we will wait."""
    now = days.now()
    if header.isascii() and header.isdigit():
        asked: datetime | None = now + timedelta(seconds=int(header[:9]))
    else:
        asked = parse_date(header)
    return asked and min(asked, now + _LONGEST_RETRY_AFTER)


def _word_in(body: bytes, day: str, number: int) -> Word:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise FeedError("the reply is not JSON") from None
    if not isinstance(reply, dict):
        raise FeedError("the reply is not a JSON object")
    if reply.get("print_date") != day or reply.get("days_since_launch", number) != number:
        raise FeedError("the reply names another date")
    solution = reply.get("solution")
    if not isinstance(solution, str) or (word := as_word(solution)) is None:
        raise FeedError("the reply's solution is not five letters")
    return word
