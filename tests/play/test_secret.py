"""Non-interference: answers that give the same colours give the same responses."""

import random
import secrets

import pytest

from app.games.board import Board
from app.rules.editions import Edition
from app.solver.options import Method
from tests.support.moments import NOW, TODAY, path
from tests.support.player import HTMX, Player
from tests.support.routes import every_route
from tests.support.site import set_word


@pytest.fixture
def transcript(make_app, new_database, clock, monkeypatch):
    """Everything that a player is sent, on every route, when a puzzle has a given answer."""

    def record(number, answer, guesses):
        clock.move_to(NOW, tick=False)
        chance = random.Random(1)
        monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(secrets, "choice", chance.choice)
        monkeypatch.setattr(random, "choice", chance.choice)
        app = make_app(database_url=new_database(), secret_key="the same for both")
        set_word(app, number, answer)
        Player(app).play(path(number), answer)  # somebody else has finished it

        player, sent = Player(app), []
        player.win(0)
        player.play(path(number), *guesses)
        embedded = player.play(path(number).replace("puzzle", "embed"), *guesses).fields
        embedded.pop("game", None)  # the site's routes would take the frame's game for a stale one
        routes = sorted(every_route(app, number), key=lambda route: route[2] == "devices.delete")
        for method, address, _ in routes:
            for headers in ({}, HTMX):
                for choice in Method if method == "POST" else [None]:
                    fields = embedded | {"guess": "fuzzy", "method": choice, "q": number}
                    reply = player.client.open(
                        address, method=method, headers=headers, query_string=fields, data=fields
                    )
                    sent.append((method, address, reply.status, list(reply.headers), reply.data))
        return sent

    return record


@pytest.mark.parametrize(
    ("number", "other", "guesses"),
    [
        (TODAY, "shade", []),
        (TODAY, "shade", ["crane", "moist"]),
        (413, "shaqe", ["crane", "xylyl", "abcde", "moist"]),  # in no word list
    ],
)
def test_no_route_tells_two_answers_apart(transcript, number, other, guesses):
    one, another = transcript(number, "shake", guesses), transcript(number, other, guesses)
    assert sum(b'data-status="playing"' in sent[-1] for sent in one) > 10
    for first, second in zip(one, another, strict=True):
        assert first == second


def test_the_comparison_does_notice_a_difference(transcript):
    assert transcript(TODAY, "shake", ["crane"]) != transcript(TODAY, "sugar", ["crane"])


def test_a_board_in_play_cannot_be_given_its_answer():
    with pytest.raises(ValueError, match="must not hold its answer"):
        Board(220, Edition.OFFICIAL, 1, 0, stand_in=False, usual=True, hard=False, answer="sugar")


@pytest.mark.parametrize("name", ["answers.csv", "accepted.txt", "../data/answers.csv"])
def test_the_word_lists_are_not_served(player, name):
    for folder in ("", "/data", "/static", "/static/data"):
        assert player.client.get(f"{folder}/{name}").status_code == 404
