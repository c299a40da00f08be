"""A test client that behaves like a player with a browser."""

import re
from functools import cached_property

from bs4 import BeautifulSoup

from app.answers import shipped
from tests.support.moments import path

SUGAR = "/puzzle/2022-01-25"
MISSES = ("crane", "moist", "lumpy", "dwarf", "begin", "jokey")
HTMX = {"HX-Request": "true"}
_MARKS = {"correct": "G", "present": "Y", "absent": "-"}


class Page:
    """A response, read as a player would."""

    def __init__(self, response):
        html = response.data.decode(errors="replace")
        self.response, self.status, self.html = response, response.status_code, html

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    @cached_property
    def board(self):
        return self.soup.find(id="board")

    @cached_property
    def guess_form(self):
        """Parsed alone, since most pages are opened only to be played on."""
        form = re.search(r'<form id="guess-form".*?</form>', self.html, re.DOTALL)
        return BeautifulSoup(form[0], "html.parser").form

    @property
    def text(self):
        return " ".join(self.soup.get_text(" ").split())

    @property
    def rows(self):
        rows = [row.select("[data-state]") for row in self.board.select(".row")]
        return [
            ("".join(t.text for t in tiles), "".join(_MARKS[t["data-state"]] for t in tiles))
            for tiles in rows
            if tiles
        ]

    @property
    def words(self):
        return [word for word, _ in self.rows]

    @property
    def fields(self):
        hidden = self.guess_form.find_all("input", type="hidden")
        return {field["name"]: field["value"] for field in hidden}

    @property
    def figures(self):
        """The first value shown under each label."""
        pairs = reversed(self.soup.select(".figures div"))
        return {pair.dt.text: pair.dd.text for pair in pairs}

    def link(self, text):
        return next(a["href"] for a in self.soup.find_all("a") if text in a.get_text())


class Player:
    def __init__(self, app, zone=None):
        self.client = app.test_client()
        if zone:
            self.client.set_cookie("zone", zone)
        self.page = self.open("/help")

    def open(self, address, **options):
        self.page = Page(self.client.get(address, follow_redirects=True, **options))
        return self.page

    def post(self, address, **fields):
        self.page = Page(self.client.post(address, data=fields, follow_redirects=True))
        return self.page

    def send(self, word, page=None, **options):
        """Submit a page's form, and return the bare response."""
        page = page or self.page
        action = page.guess_form["action"].partition("?")[0]
        return self.client.post(action, data=page.fields | {"guess": word}, **options)

    def guess(self, *words):
        for word in words:
            self.page = Page(self.send(word, follow_redirects=True))
        return self.page

    def play(self, address, *words):
        self.open(address)
        return self.guess(*words)

    def win(self, number, turns=1, word=None):
        """Win a puzzle with its shipped word, or with the original one where there is none."""
        word = word or shipped.history().get(number) or shipped.original_word(number)
        return self.play(path(number), *misses(word)[: turns - 1], word)

    def lose(self, number):
        return self.play(path(number), *["xylyl"] * 6)

    def with_same_cookie(self, app):
        """This player in another tab, or at another server."""
        other = Player(app)
        other.client.set_cookie("player", self.client.get_cookie("player").value)
        return other

    def recovery_code(self):
        return self.post("/devices/code").soup.select_one(".code").text


def misses(answer):
    return [word for word in MISSES if word != answer]
