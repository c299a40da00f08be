"""Simulated visitors, on a client lean enough not to be what is measured."""

import heapq
import re
import secrets
import selectors
import socket
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from app.answers import shipped
from app.rules import days
from app.rules.colours import score
from app.rules.words import original_solutions

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Request(NamedTuple):
    kind: str
    data: bytes
    pause: float = 0  # before the next


@dataclass
class Results:
    seconds: float = 0
    answers: Counter[tuple[str, int]] = field(default_factory=Counter)  # by kind and status
    guess_times: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.answers["guess", 200] / self.seconds


def request(
    kind: str, path: str, cookie: str, body: str | None = None, pause: float = 0
) -> Request:
    head = (
        f"{path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip, br\r\nCookie: {cookie}\r\n"
    )
    if body is None:
        return Request(kind, f"GET {head}\r\n".encode(), pause)
    form = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
    htmx = "HX-Request: true\r\nSec-Fetch-Site: same-origin\r\n"
    return Request(kind, f"POST {head}{form}{htmx}\r\n{body}".encode(), pause)


def games(random: Random) -> Iterator[tuple[str, str, list[str]]]:
    """The cookie, path and words of won games, three to a player, who is then replaced."""
    history = shipped.history()
    while True:
        cookie = f"player={secrets.token_urlsafe(24)}; zone=Europe/London|0"
        for number in random.sample(range(len(history)), 3):
            misses = random.sample(original_solutions(), random.randint(2, 4))
            words = [word for word in misses if word != history[number]] + [history[number]]
            yield cookie, f"/puzzle/{days.date_of(number)}", words


def player(random: Random, *, thinking: float = 0, pages: bool = False) -> Iterator[Request]:
    """With `pages`, also loads the board before each game, and some page after it."""
    for cookie, path, words in games(random):
        if pages:
            yield request("page", path, cookie)
        for turn, word in enumerate(words, 1):
            form = f"guess={word}&turn={turn}&edition=official&attempt=1"
            yield request("guess", f"{path}/guess", cookie, form, random.uniform(0, 2 * thinking))
        if pages:
            yield request("page", random.choice([path, "/archive", "/stats"]), cookie)


def student(random: Random) -> Iterator[Request]:
    """Asks without pause for costly things, all different, so that no cache can help."""
    for cookie, path, words in games(random):
        for turn, word in enumerate(words, 1):
            yield request("setup", f"{path}/guess", cookie, f"guess={word}")
            if turn == 1:
                yield request("suggestions", f"{path}/suggestions", cookie, "method=best")
        yield request("review", f"{path}/review", cookie)
        letters = "".join(random.sample("earotlisncuydhpmgb", 15))
        yield request("lab", f"/lab/openings?letters={letters}", cookie)
        yield request("lab", f"/lab/trial?opening={words[0]}", cookie)
        row = f"word={words[1]}&colours={score(words[1], words[-1])}"
        yield request("suggestions", f"/solver?{row}", cookie)


def operator(cookie: str) -> Iterator[Request]:
    """Reloads the whole dashboard every second, which is far more than leaving it open does."""
    while True:
        yield request("dashboard", "/admin", cookie)
        yield request("dashboard", "/admin/latest", cookie, pause=1)


class _Visit:
    def __init__(self, port: int, script: Iterator[Request]) -> None:
        self.socket, self._script = socket.create_connection(("127.0.0.1", port)), script
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self) -> None:
        self.request, self._received = next(self._script), b""
        self.sent_at = time.perf_counter()
        self.socket.sendall(self.request.data)

    def receive(self) -> int | None:
        """The status, once the whole reply is in."""
        if not (data := self.socket.recv(1 << 16)):
            raise ConnectionError("the server hung up")
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        length = ended and _LENGTH.search(head)
        return int(head[9:12]) if length and len(body) >= int(length[1]) else None


def run(port: int, scripts: Sequence[Iterator[Request]], seconds: float) -> Results:
    """Each script has a connection of its own. Requests in flight at the end are waited for."""
    visits, results = [_Visit(port, script) for script in scripts], Results()
    started, waiting, in_flight = time.perf_counter(), [(0.0, n) for n in range(len(visits))], 0
    with selectors.DefaultSelector() as selector:
        for place, visit in enumerate(visits):
            selector.register(visit.socket, selectors.EVENT_READ, place)
        while (running := (now := time.perf_counter()) < started + seconds) or in_flight:
            while running and waiting and waiting[0][0] <= now:
                visits[heapq.heappop(waiting)[1]].send()
                in_flight += 1
            for key, _ in selector.select(waiting[0][0] - now if running and waiting else 0.1):
                visit = visits[key.data]
                if status := visit.receive():
                    now, in_flight = time.perf_counter(), in_flight - 1
                    results.answers[visit.request.kind, status] += 1
                    if visit.request.kind == "guess":
                        results.guess_times.append(now - visit.sent_at)
                        results.seconds = now - started
                    heapq.heappush(waiting, (now + visit.request.pause, key.data))
    for visit in visits:
        visit.socket.close()
    return results
