"""Clients that stall, leave or send too much take nothing from the others."""

import hashlib
import re
import socket
import time
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection, HTTPResponse, IncompleteRead
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import sync_playwright

from app.server import bodies
from tests.support.browsers import launch_chromium
from tests.support.player import SUGAR, Player
from tests.support.server import Server, trial_site, wait_until
from tests.support.site import together
from tests.support.trial_site import TOO_LARGE

FORM = "Content-Type: application/x-www-form-urlencoded"
MB = 1_000_000
HALF_SENT = {
    "guess": f"POST {SUGAR}/guess HTTP/1.1\r\nHost: x\r\nContent-Length: 40\r\n\r\nguess=",
    "chunks": "POST /settings HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n6\r\nguess=",
    "upload": f"POST /essay HTTP/1.1\r\nHost: x\r\nContent-Length: {MB}\r\n\r\n{'a' * 50_000}",
    "get": "GET /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 5\r\n\r\n",
}


def begin(server, request):
    connection = socket.create_connection(("127.0.0.1", server.port), 60)
    connection.sendall(request.encode())
    return connection


def reply_on(connection):
    reply = HTTPResponse(connection)
    reply.begin()
    return reply


def slowly(pieces):
    """On loopback the next piece is otherwise always ready, as it never is from a phone."""
    for piece in pieces:
        time.sleep(0.01)
        yield piece


def test_play_goes_on_beside_600_half_sent_requests(tmp_path):
    with Server(**trial_site(tmp_path, stall_seconds=60)) as patient, ExitStack() as stack:
        for request in list(HALF_SENT.values()) * 150:
            stack.enter_context(begin(patient, request))
        player = Player(patient)
        assert player.play(SUGAR, "crane", "sugar").words == ["crane", "sugar"]
        assert player.client.get("/healthz").text == "ok\n"
        assert "408" not in patient.output  # so all of them were still open
        assert patient.worker.num_threads() < 30


def test_a_request_that_stalls_is_dropped_and_logged(shared):
    with ExitStack() as stack:
        for connection in [stack.enter_context(begin(shared, each)) for each in HALF_SENT.values()]:
            reply = reply_on(connection)
            assert (reply.status, b"nothing was changed" in reply.read()) == (408, True)
            assert connection.recv(1) == b""
    assert "408 for play.guess: the body stalled" in shared.output


@pytest.mark.parametrize(
    "rest",
    [
        "Content-Length: 30\r\n\r\nguess=crane",
        "Transfer-Encoding: chunked\r\n\r\nb\r\nguess=crane\r\n",
    ],
)
def test_half_a_form_is_not_acted_on_when_its_sender_leaves(shared, rest):
    player, left = Player(shared), shared.output.count("the client left")
    cookie = f"Cookie: player={player.client.get_cookie('player').value}"
    with begin(shared, f"POST {SUGAR}/guess HTTP/1.1\r\nHost: x\r\n{cookie}\r\n{FORM}\r\n{rest}"):
        player.open(SUGAR)
    wait_until(lambda: shared.output.count("the client left") > left, 10)
    assert player.open(SUGAR).words == []


def test_a_slow_upload_is_kept_in_a_nameless_file_for_as_long_as_it_moves(shared):
    def spooled():
        files = [file.stat() for file in Path(f"/proc/{shared.worker.pid}/fd").iterdir()]
        return any((file.st_nlink, file.st_size) == (0, 100_005) for file in files)

    head = f"POST /essay HTTP/1.1\r\nHost: x\r\n{FORM}\r\nContent-Length: 100009\r\n\r\n"
    with begin(shared, f"{head}text={'a' * 100_000}") as connection:
        wait_until(spooled, 10)
        for _ in range(4):
            time.sleep(0.6)
            connection.sendall(b"a")
        assert reply_on(connection).read().decode() == hashlib.sha256(b"a" * 100_004).hexdigest()


def test_many_large_uploads_at_once_take_little_memory_and_each_gets_an_answer(tmp_path):
    essay = b"a" * 25 * MB
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
    body, kind = (
        head + essay + b"\r\n--x--\r\n",
        {"Content-Type": "multipart/form-data; boundary=x"},
    )

    def peak_bytes():
        status = Path(f"/proc/{server.worker.pid}/status").read_text()
        return 1024 * int(status.partition("VmHWM:")[2].split()[0])

    with Server(**trial_site(tmp_path, stall_seconds=60)) as server, server.player() as player:
        upload, before = partial(player.post, "/essay", content=body, headers=kind), peak_bytes()
        replies = together(*[upload] * 16)
        assert peak_bytes() - before < 100 * MB
        assert {(reply.status_code, reply.text) for reply in replies} == {
            (200, hashlib.sha256(essay).hexdigest()),
            (503, bodies.NoRoom.advice),
        }
        assert upload().status_code == 200


def test_a_browser_shows_why_its_upload_was_refused(shared, tmp_path):
    with (tmp_path / "chat.zip").open("wb") as file:
        file.truncate(40 * MB)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page()
        page.goto(f"{shared.url}/essay")
        link = {
            "offline": False,
            "latency": 0,
            "downloadThroughput": -1,
            "uploadThroughput": 30 * MB,
        }
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", link)
        page.set_input_files("input", tmp_path / "chat.zip")
        page.click("button")
        assert page.inner_text(".lead") == TOO_LARGE


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_refused_upload_is_read_to_its_end_so_that_any_client_sees_why(shared, in_chunks):
    with closing(HTTPConnection("127.0.0.1", shared.port, timeout=60)) as client:
        length = {} if in_chunks else {"Content-Length": 40 * MB}
        client.request("POST", "/essay", slowly([b"a" * MB] * 40), length)
        reply = client.getresponse()
        assert (reply.status, TOO_LARGE in reply.read().decode()) == (413, True)


def test_a_connection_takes_a_slow_form_after_any_kind_of_reply(shared):
    form = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": 6}
    earlier = [
        ("HEAD", "/help"),
        ("HEAD", "/rows.csv"),
        ("GET", "/rows.csv?last=9"),
        ("POST", "/", "a" * 20_000),
    ]
    with closing(HTTPConnection("127.0.0.1", shared.port, timeout=60)) as client:
        for request in earlier:
            client.request(*request)
            client.getresponse().read()
            client.request("POST", "/essay", slowly([b"text=", b"a"]), form)
            assert client.getresponse().read().decode() == hashlib.sha256(b"a").hexdigest()


def test_a_download_arrives_whole(shared):
    with shared.player() as player:
        assert len(player.get("/rows.csv?last=500").text.splitlines()) == 501
        assert player.head("/rows.csv").status_code == 200


def test_a_download_that_breaks_off_does_not_look_whole(shared):
    with shared.player() as player, pytest.raises(httpx.RemoteProtocolError):
        player.get("/rows.csv?broken=50")
    assert "A download was cut off" in shared.output


def test_a_download_that_nobody_reads_waits_outside_memory_and_is_cut_off(shared):
    before = shared.worker.memory_info().rss
    with begin(shared, "GET /rows.csv HTTP/1.1\r\nHost: x\r\n\r\n") as connection:
        wait_until(lambda: "nothing was read" in shared.output)
        assert shared.worker.memory_info().rss - before < 30 * MB
        with pytest.raises(IncompleteRead):
            reply_on(connection).read()


def test_a_download_stops_when_its_reader_leaves(shared):
    with begin(shared, "GET /rows.csv?name=left HTTP/1.1\r\nHost: x\r\n\r\n") as connection:
        connection.recv(100)
    (last,) = wait_until(lambda: re.findall(r"left ended at row (\d+)", shared.output))
    assert int(last) < 5_000
