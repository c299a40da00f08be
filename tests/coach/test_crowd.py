from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest
from limits import parse

from app.coach import solving
from tests.support.player import SUGAR
from tests.support.server import Server

pytestmark = pytest.mark.only_on("sqlite")


def test_sixty_players_at_one_address_all_get_words_and_then_a_review(environment):
    with (
        Server({}) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
        ThreadPoolExecutor(60) as hall,
    ):

        def ask(verb, page, form, seat):
            cookie = {"Cookie": f"player={seat:032}"}
            return client.request(verb, f"{SUGAR}/{page}", data=form, headers=cookie)

        def everyone(verb, page, **form):
            return [reply.text for reply in hall.map(partial(ask, verb, page, form), range(60))]

        assert sum("data-draft" in page for page in everyone("POST", "suggestions")) == 60
        everyone("POST", "guess", guess="sugar")
        assert sum("lucky strike" in page for page in everyone("GET", "review")) == 60


def test_using_up_the_labs_limit_leaves_hints_alone(player, monkeypatch):
    monkeypatch.setattr(solving, "LAB", solving.LAB._replace(rate=parse("1/minute")))

    statuses = [player.open("/lab/compare?words=crane").status for _ in range(2)]

    assert (statuses, player.post(f"{SUGAR}/suggestions").status) == ([200, 429], 200)
