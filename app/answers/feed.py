"""Reading one date's word from the official feed. No error here quotes a reply."""

import asyncio
import json
from datetime import datetime, timedelta
from functools import cached_property
from ssl import SSLContext

import httpx
from werkzeug.http import parse_date

from app.answers.proxies import proxy_for
from app.rules import days
from app.rules.words import Word, as_word

MOST_REPLY_BYTES = 10_000
MOST_REDIRECTS = 5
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


class Reader:
    """Asks the feed for words. Keep one for a run of dates: loading certificates is slow."""

    def __init__(self, feed_url: str) -> None:
        self._feed_url = feed_url

    def word_of(self, number: int) -> Word:
        day = days.date_of(number).isoformat()
        fetch = self._fetch(self._feed_url.replace("{date}", day))
        try:
            # httpx times each read, so only asyncio can cut off a reply that trickles in.
            return _word_in(asyncio.run(asyncio.wait_for(fetch, TIMEOUT_SECONDS)), day, number)
        except TimeoutError:
            raise FeedDown(f"no answer within {TIMEOUT_SECONDS:g} seconds") from None
        except httpx.ConnectError as error:
            raise FeedDown(f"could not connect: {error}") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise FeedError(f"the exchange broke off ({type(error).__name__})") from None

    async def _fetch(self, address: str) -> bytes:
        """Redirects are followed here, not by httpx, since each may need another proxy."""
        url = httpx.URL(address)
        for _ in range(1 + MOST_REDIRECTS):
            async with self._client_for(url) as client, client.stream("GET", url) as response:
                if response.next_request is None:
                    _check_status(response)
                    return await _body_of(response)
                _check_redirect(url, response.next_request.url)
                url = response.next_request.url
        raise FeedError(f"the feed redirected more than {MOST_REDIRECTS} times")

    def _client_for(self, url: httpx.URL) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(
                verify=self._certificates,
                proxy=proxy_for(url),
                trust_env=False,
                timeout=None,
                headers={"Accept-Encoding": "identity"},
            )
        except (ImportError, ValueError, httpx.InvalidURL):
            variables = f"ALL_PROXY or {url.scheme.upper()}_PROXY"
            raise FeedDown(f"the proxy in {variables} is not an HTTP proxy") from None

    @cached_property
    def _certificates(self) -> SSLContext:
        try:
            return httpx.create_ssl_context()
        except OSError:
            raise FeedDown("the certificates that SSL_CERT_FILE names can't be read") from None


async def _body_of(response: httpx.Response) -> bytes:
    body = b""
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MOST_REPLY_BYTES:
            raise FeedError(f"the reply is larger than {MOST_REPLY_BYTES:,} bytes")
    return body


def _check_redirect(source: httpx.URL, target: httpx.URL) -> None:
    """From HTTPS to plain HTTP, anyone on the way could change the word."""
    if target.scheme not in ("https", source.scheme):
        raise FeedError("the feed redirected to an address that is not HTTPS")
    if (target.port or 0) not in range(2**16):
        raise httpx.InvalidURL("no such port")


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
