"""Previewing a simulated family chat on the real server, and what that does to guesses."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx

from app.errors import UserError
from app.results.files import MOST_BYTES, read_file
from benchmarks import load, traffic
from benchmarks.report import Targets, median_seconds, seconds
from tests.support.chats import family_chat, zipped

MB = 1_000_000
RESULTS_PER_MB = 800
# Floods that are refused or hold nothing, each as large as is allowed.
AWKWARD = {
    "blank lines": "\n",
    "half a stamp on every line": "\n1/1/1, 1:11",
    "the ends of game names": "dle",
    "headings alone": "Wordle 1 1/6\n",
    "headings with a screenful of squares": "Wordle 1 1/6" + "⬛⬛⬛⬛⬛\n" * 300,
}


def form(content: bytes) -> httpx.Request:
    request = httpx.Request("POST", "http://localhost/import", files={"file": content})
    request.read()
    return request


def speed(targets: Targets) -> None:
    chats = {size: family_chat(size * MB, size * RESULTS_PER_MB) for size in (2, 10, 20)}
    with load.serving() as (server, _), server.player() as player:

        def preview(request: httpx.Request) -> None:
            headers = {"Content-Type": request.headers["Content-Type"]}
            page = player.post("/import", content=request.content, headers=headers)
            assert page.text.count('name="sender"') == 8, page.status_code

        uploads = [*chats.values(), zipped({"_chat.txt": chats[10]})]
        previews = [partial(preview, form(content)) for content in uploads]
        print(f"The first preview, which starts a process: {seconds(previews[1]):.2f} s")
        small, usual, large, packed, plain = median_seconds(
            *previews, lambda: chats[10].decode().splitlines(), rounds=9
        )
    print(f"2, 10 and 20 MB: {small:.2f}, {usual:.2f}, {large:.2f} s; 10 MB zipped {packed:.2f} s")
    print(f"Decoding 10 MB and splitting it into lines: {plain:.3f} s")
    targets.at_most("10 MB over decoding and splitting it", usual / plain, 20)
    targets.at_most("20 MB over 2 MB", large / small, 12)


def uploader() -> Iterator[traffic.Request]:
    """Uploads 10 MB again and again, with no pause."""
    request = form(family_chat(10 * MB, 10 * RESULTS_PER_MB))
    head = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    data = f"POST /import HTTP/1.1\r\n{head}\r\n".encode() + request.content
    while True:
        yield traffic.Request("preview", data)


def latency(targets: Targets) -> None:
    uploads = uploader()
    with load.serving() as (server, _), ThreadPoolExecutor(1) as beside:
        traffic.run(server.port, [uploads], 3)
        for name, thinking in (("flat out", 0), ("200 guesses a second", load.PLAYERS / 200)):
            quiet, busy, previews = [], [], 0
            for _ in range(3):
                quiet += traffic.run(server.port, load.players(thinking), 4).guess_times
                # On a thread of its own, or sending 10 MB would hold up the guesses' stopwatch.
                uploading = beside.submit(traffic.run, server.port, [uploads], 4)
                busy += traffic.run(server.port, load.players(thinking), 4).guess_times
                previews += uploading.result().answers["preview", 200]
            alone, during = (1000 * statistics.quantiles(t, n=100)[-1] for t in (quiet, busy))
            print(
                f"{name}: 99th percentile {alone:.1f} ms, {during:.1f} beside {previews} previews"
            )
            assert previews
            targets.at_most(
                "a guess's 99th percentile beside previews over alone", during / alone, 3
            )


def slow_cases() -> None:
    for name, piece in AWKWARD.items():
        content = piece.encode() * (MOST_BYTES // len(piece.encode()) - 20) + b"\nWordle 1 1/6"
        print(f"25 MB of {name}: {seconds(partial(read_or_refuse, content)):.1f} s")


def read_or_refuse(content: bytes) -> None:
    with suppress(UserError):
        read_file(content, 2000)


def main() -> None:
    targets = Targets()
    speed(targets)
    latency(targets)
    slow_cases()
    targets.finish()


if __name__ == "__main__":
    main()
