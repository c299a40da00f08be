"""Making and using groups and challenges as players do."""

import csv
import io
from urllib.parse import urlsplit

from app.rules import days
from tests.support.player import HTMX, Page, Player


class Group:
    """A group that `owner` has just made."""

    def __init__(self, owner, name="The family", nickname="Mum"):
        page = owner.post("/groups", name=name, nickname=nickname)
        self.owner, self.address = owner, page.response.request.path
        self.id = self.address.rpartition("/")[2]
        self.invitation = invitation_on(page)

    def join(self, nickname, player=None):
        player = player or Player(self.owner.client.application)
        assert player.post(self.invitation, nickname=nickname).status == 200
        return player

    def table(self, query="month=2022-01", viewer=None):
        """The download's rows, without its header."""
        text = (viewer or self.owner).client.get(f"{self.address}/table.csv?{query}").text
        return [tuple(row) for row in csv.reader(io.StringIO(text))][1:]

    def day(self, number, viewer=None):
        return (viewer or self.owner).open(f"{self.address}/{days.date_of(number)}")

    def nicknames(self, viewer=None):
        page = (viewer or self.owner).open(f"{self.address}/members")
        return [name.text for name in page.soup.select(".scores bdi")]

    def start_run(self, first, last, member=None, **fields):
        dates = {"from": days.date_of(first), "to": days.date_of(last)}
        return (member or self.owner).post(f"{self.address}/rounds", **dates, **fields)

    def scorecard(self, ordinal=1, viewer=None):
        return (viewer or self.owner).open(f"{self.address}/rounds/{ordinal}")


def invitation_on(page):
    return urlsplit(page.soup.find(id="invitation")["href"]).path


def send_challenge(player):
    """From the finished game that the player has open. Returns the link's path."""
    action = player.page.soup.select_one("#together form")["action"]
    return urlsplit(player.post(action).soup.find(id="challenge")["href"]).path


def ending_fragment(player):
    """What the ending card of the player's open game goes on to load."""
    address = player.page.soup.select_one("#together [hx-get]")["hx-get"]
    return Page(player.client.get(address, headers=HTMX))


def parts_of(group, challenge):
    """What `every_route` needs to reach this group and this challenge."""
    links = {"group_id": group.address, "invitation": group.invitation, "challenge": challenge}
    return {name: link.rpartition("/")[2] for name, link in links.items()}
