"""Non-interference: answers that give the same colours give the same responses."""

import random
import secrets

import pytest

from app.answers.shipped import original_word
from app.games.board import Board
from app.rules.colours import score
from app.rules.editions import Edition
from app.solver.options import Method
from tests.support.chats import bring, shared
from tests.support.groups import Group, parts_of, send_challenge
from tests.support.moments import NOW, TODAY, path
from tests.support.player import HTMX, Player
from tests.support.routes import every_route
from tests.support.site import set_word


@pytest.fixture
def new_site(make_app, new_database, clock, monkeypatch):
    """Starts a site on which time and chance run the same way every time."""

    def new_site():
        clock.move_to(NOW, tick=False)
        chance = random.Random(1)
        monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(secrets, "choice", chance.choice)
        monkeypatch.setattr(random, "choice", chance.choice)
        monkeypatch.setattr(random, "sample", chance.sample)
        return make_app(database_url=new_database(), secret_key="the same for both")

    return new_site


def surround(player, number, answer, opener="kiddo"):
    """Put the player among members who have and haven't finished, in a round and a challenge.

    The opener's colours differ with the answer. Returns the parts that routes need to reach it all.
    """
    group = Group(player)
    finished, playing, brought = map(group.join, ("Finished", "Playing", "Brought"))
    group.join("Absent")
    group.start_run(number - 1, number)
    playing.play(path(number), opener)
    grid = score(opener, answer).translate(str.maketrans("GY-", "🟩🟨⬛"))
    bring(brought, f"Wordle {number} 2/6\n\n{grid}\n🟩🟩🟩🟩🟩")
    finished.play(path(number), opener, answer)
    challenge = send_challenge(finished)
    player.post(challenge)
    assert {"Finished 2/6", "Brought 2/6", "Playing playing"} <= {
        line.get_text(" ", strip=True) for line in group.day(number).soup.select("main li p")
    }
    return parts_of(group, challenge)


def walk(player, routes, fields):
    """Everything that the player is sent on these routes."""
    sent = []
    for method, address, endpoint in routes:
        advises = method == "POST" and endpoint.startswith("coach.")
        for headers in ({}, HTMX):
            for choice in Method if advises else [None]:
                asked = fields | {"method": choice}
                reply = player.client.open(
                    address, method=method, headers=headers, query_string=asked, data=asked
                )
                sent.append((method, address, reply.status, list(reply.headers), reply.data))
    return sent


@pytest.fixture
def transcript(new_site):
    """Everything that a player is sent, on every route, when a puzzle has a given answer."""

    def record(number, answer, guesses):
        app = new_site()
        set_word(app, number, answer)
        Player(app).play(path(number), answer)  # somebody else has finished it

        player = Player(app)
        parts = surround(player, number, answer)
        player.win(0)
        player.play(path(number), *guesses)
        embedded = player.play(path(number).replace("puzzle", "embed"), *guesses).fields
        embedded.pop("game", None)  # the site's routes would take the frame's game for a stale one
        fields = {"guess": "fuzzy", "q": number, "all": "time", "name": "Us", "nickname": "Me"}
        return walk(player, every_route(app, number, **parts), embedded | fields)

    return record


@pytest.fixture
def together_only(new_site):
    """The same for the pages of groups and challenges, where a player may know a little more."""

    def record(answer, prepare, opener="kiddo"):
        app = new_site()
        player = Player(app)
        prepare(player)
        set_word(app, TODAY, answer)
        routes = every_route(app, TODAY, **surround(player, TODAY, answer, opener))
        ours = ("groups.", "members.", "rounds.", "challenges.")
        return walk(player, [each for each in routes if each[2].startswith(ours)], {})

    return record


def assert_the_same(one, another):
    assert sum(b"Finished" in sent[-1] for sent in one) >= 8
    for first, second in zip(one, another, strict=True):
        assert first == second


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
    assert_the_same(one, another)


def test_the_comparison_does_notice_a_difference(transcript):
    assert transcript(TODAY, "shake", ["crane"]) != transcript(TODAY, "sugar", ["crane"])


def test_a_finished_stand_in_does_not_tell_whether_the_official_word_is_the_same(together_only):
    def finish_stand_in(player):
        player.win(TODAY)

    same, other = (together_only(each, finish_stand_in) for each in (original_word(TODAY), "shade"))
    assert_the_same(same, other)


def test_a_brought_result_opens_the_members_colours_and_no_letter(together_only):
    def bring_result(player):
        bring(player, shared(TODAY))

    shake = together_only("shake", bring_result, opener="crane")
    assert_the_same(shake, together_only("shade", bring_result, opener="crane"))
    assert shake != together_only("sugar", bring_result, opener="crane")


def test_a_board_in_play_cannot_be_given_its_answer():
    with pytest.raises(ValueError, match="must not hold its answer"):
        Board(220, Edition.OFFICIAL, 1, 0, stand_in=False, usual=True, hard=False, answer="sugar")


@pytest.mark.parametrize("name", ["answers.csv", "accepted.txt", "../data/answers.csv"])
def test_the_word_lists_are_not_served(player, name):
    for folder in ("", "/data", "/static", "/static/data"):
        assert player.client.get(f"{folder}/{name}").status_code == 404
