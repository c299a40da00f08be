"""A stand-in for the official feed, over real HTTP on loopback."""

import json
import threading
from contextlib import suppress
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from app.answers.shipped import original_word
from app.rules import days

NOT_FOUND = b'{"status":"ERROR","errors":["Not Found"],"results":[]}'


def reply(status, body=b"", **headers):
    """A behaviour: answer with exactly this."""

    def behave(handler, _number):
        handler.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            handler.send_header(name.replace("_", "-"), str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return behave


def altered(**changes):
    """A behaviour: the usual reply, with some fields changed."""

    def behave(handler, number):
        body = handler.server.body(number) | changes
        reply(200, json.dumps(body).encode())(handler, number)

    return behave


def redirect_to(url, status=302):
    """A behaviour: send the client to the same date at another feed's address."""

    def behave(handler, number):
        reply(status, Location=url.format(date=days.date_of(number)))(handler, number)

    return behave


def hang(handler, _number):
    handler.server.closing.wait()


def drop(handler, _number):
    handler.connection.close()


def trickle(handler, _number):
    reply(200, Content_Length=9000)(handler, _number)
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b" ")


def trickle_headers(handler, _number):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nServer: ")
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b"x")


def slow(seconds):
    def behave(handler, number):
        handler.server.closing.wait(seconds)
        altered()(handler, number)

    return behave


class Feed(ThreadingHTTPServer):
    """Set `behaviour` for every date, or `behaviours[number]` for one."""

    def __init__(self, horizon):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/svc/wordle/v2/{{date}}.json"
        self.horizon, self.words, self.asked = horizon, {}, []
        self.behaviour, self.behaviours = altered(), {}
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def word(self, number):
        """Any word that differs from the original edition's."""
        return self.words.get(number) or original_word(number + 1000)

    def body(self, number):
        body = {"id": number + 77, "solution": self.word(number)}
        body["print_date"] = days.date_of(number).isoformat()
        return body | ({"days_since_launch": number} if number else {})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        feed = self.server
        number = days.number_of(date.fromisoformat(self.path[-15:-5]))
        feed.asked.append(number)
        behave = feed.behaviours.get(number, feed.behaviour)
        with suppress(OSError):
            (behave if 0 <= number <= feed.horizon else reply(404, NOT_FOUND))(self, number)

    def log_message(self, *_):
        pass
