"""Bytes on the wire, headers included, for a first visit and for a guess."""

import re

import httpx

from benchmarks import sites
from benchmarks.report import Targets
from tests.support.player import HTMX, MISSES, SUGAR
from tests.support.server import Server

RIVAL_SCRIPT_BYTES = 331_000  # WordleReplay.com's script alone


def wire_bytes(response: httpx.Response) -> int:
    headers = sum(len(name) + len(value) + len(": \r\n") for name, value in response.headers.raw)
    return len("HTTP/1.1 200 OK\r\n\r\n") + headers + response.num_bytes_downloaded


def first_visit(client: httpx.Client) -> dict[str, int]:
    """The page and every file that it names, even those that a browser fetches only later."""
    page = client.get("/")
    files = dict.fromkeys(re.findall(r'(?:src|<link[^>]* href)="([^"]+)"', page.text))
    return {"/": wire_bytes(page)} | {name: wire_bytes(client.get(name)) for name in files}


def main() -> None:
    targets = Targets()
    with sites.scratch() as folder, Server(sites.environment(folder)) as server:
        # Browsers offer Brotli only over HTTPS and on localhost.
        for encodings in ("gzip, deflate, br, zstd", "gzip, deflate"):
            headers = {"Accept-Encoding": encodings}
            with httpx.Client(base_url=server.url, headers=headers, trust_env=False) as client:
                sizes = first_visit(client)
                replies = [
                    client.post(f"{SUGAR}/guess", data={"guess": word}, headers=HTMX)
                    for word in MISSES
                ]
            total = sum(sizes.values())
            print(f"\nAccept-Encoding: {encodings}")
            for name, size in sizes.items():
                print(f"{size:8,}  {name}")
            print(f"{total / RIVAL_SCRIPT_BYTES:.3f} of WordleReplay.com's script")
            targets.at_most("first visit, bytes", total, 33_000)
            targets.at_most("largest reply to a guess, bytes", max(map(wire_bytes, replies)), 1_500)
    targets.finish()


if __name__ == "__main__":
    main()
