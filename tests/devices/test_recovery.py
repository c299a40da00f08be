from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.games import merging
from tests.support.moments import at, path
from tests.support.player import SUGAR, Page, Player
from tests.support.site import count, dump, query, together


@pytest.fixture
def code(player):
    player.play(SUGAR, "crane", "sugar")
    return player.recovery_code()


@pytest.fixture
def phone(app):
    return Player(app)


def test_a_code_brings_the_record_and_both_devices_stay_linked(player, phone, code):
    assert phone.post("/recover", code=code).figures["Played"] == "1"
    phone.play(path(221), "moist")
    assert player.open(path(221)).words == ["moist"]


def test_the_code_lasts_and_has_a_qr_code(player, code):
    assert player.recovery_code() == code
    assert len(code.replace("-", "")) == 20
    assert player.open("/devices").soup.select_one("svg.qr path")


def test_its_link_asks_before_it_acts(app, phone, code):
    phone.win(221)
    before = dump(app)
    page = phone.open(f"/recover?code={code}")
    assert "a record of 1 game" in page.text
    assert dump(app) == before


def test_a_code_can_be_typed_loosely(app, phone, code):
    query(app, "UPDATE recovery_codes SET code = '0123456789ABCDEFGH11'")
    assert phone.post("/recover", code=" o123 4567 89ab–cdef ghIl ").figures["Played"] == "1"


@pytest.mark.parametrize(("typed", "cause"), [("A" * 20, "No record has"), ("ABC", "that has 3")])
def test_a_wrong_code_is_explained(phone, code, typed, cause):
    for page in (phone.open(f"/recover?code={typed}"), phone.post("/recover", code=typed)):
        assert (page.status, cause in page.text) == (422, True)


def test_a_replaced_code_stops_working_and_other_devices_can_be_unlinked(app, player, phone, code):
    phone.post("/recover", code=code)
    player.post("/devices/code", replace="yes")
    assert Player(app).post("/recover", code=code).status == 422
    assert phone.open(SUGAR).words == ["crane", "sugar"]
    player.post("/devices/code", replace="yes", unlink="on")
    assert (phone.open(SUGAR).words, player.open(SUGAR).words) == ([], ["crane", "sugar"])


def test_where_both_played_a_puzzle_the_first_to_finish_counts(app, player, phone):
    phone.lose(220)
    player.win(220)
    player.win(221, turns=2)
    phone.win(221, turns=3)
    phones_code = phone.recovery_code()
    phone.post("/recover", code=player.recovery_code())

    assert query(app, "SELECT number, attempt, status, turns FROM games ORDER BY 1, 2") == [
        (220, 1, "lost", 6),
        (220, 2, "won", 1),
        (221, 1, "won", 2),
        (221, 2, "won", 3),
    ]
    assert count(app, "players") == 1
    assert Player(app).post("/recover", code=phones_code).figures["Played"] == "2"


def test_two_unfinished_games_of_one_puzzle_can_both_be_finished_after_a_merge(player, phone):
    player.play(SUGAR, "crane")
    phone.play(SUGAR, "moist")
    phone.post("/recover", code=player.recovery_code())
    assert phone.play(SUGAR, "sugar").words == ["crane", "sugar"]
    assert phone.play(SUGAR, "sugar").words == ["moist", "sugar"]


@settings(max_examples=10)
@given(st.lists(st.tuples(st.booleans(), st.integers(240, 242), st.booleans()), max_size=8))
def test_a_merge_loses_no_game_and_numbers_attempts_in_the_order_they_finished(app, plays):
    query(app, "DELETE FROM players")
    devices = [Player(app), Player(app)]
    devices[0].win(0)
    for on_second, number, finish in plays:
        device = devices[on_second]
        device.play(f"{path(number)}/again", *["xylyl"] * (6 if finish else 1))
    logged = "SELECT game_id, turn FROM guesses ORDER BY id"
    before = query(app, logged)
    devices[1].post("/recover", code=devices[0].recovery_code())

    assert (query(app, logged), count(app, "players")) == (before, 1)
    games = query(
        app, "SELECT number, attempt FROM games ORDER BY status = 'playing', last_played_at"
    )
    for place, (number, attempt) in enumerate(games):
        assert attempt == 1 + sum(other == number for other, _ in games[:place])


def test_two_devices_that_enter_each_others_codes_at_once_become_one(app, player, phone, code):
    phone.win(220)
    merges = [
        partial(player.post, "/recover", code=phone.recovery_code()),
        partial(phone.post, "/recover", code=code),
    ]
    assert [page.status for page in together(*merges)] == [200, 200]
    assert [count(app, table) for table in ("players", "tokens", "games")] == [1, 2, 2]


def test_there_is_no_code_before_there_is_a_record(app, player):
    assert "Play a guess first" in player.post("/devices/code").text
    assert count(app, "players") == 0


def test_deletion_asks_first_and_removes_only_that_player(app, player, phone, code):
    phone.post("/recover", code=code)
    Player(app).win(220)
    assert "your 1 game" in player.open("/delete").text
    assert player.post("/delete").figures["Played"] == "0"
    tables = ("players", "tokens", "games", "guesses", "recovery_codes")
    assert [count(app, table) for table in tables] == [1, 1, 1, 1, 0]
    assert phone.play(SUGAR, "moist").words == ["moist"]


def test_a_guess_left_on_a_laptop_does_not_cut_the_streak_of_a_phone(player, phone, clock):
    for number in range(300, 310):
        clock.move_to(at(number))
        if number == 307:
            player.play(path(number), "xylyl")
        phone.win(number)
    code = phone.recovery_code()
    assert "Played on both 22 April 2022 From" in player.open(f"/recover?code={code}").text
    assert player.post("/recover", code=code).figures["Streak"] == "10"
    assert player.open("/archive/2022-04").soup.select(".day.playing") == []


def test_after_linking_an_open_tab_goes_on_with_its_own_game(player, phone):
    phone.play(SUGAR, "fjord")
    left_open = player.play(SUGAR, "crane")
    player.post("/recover", code=phone.recovery_code())
    reply = Page(player.send("nymph", left_open, follow_redirects=True))
    assert reply.words == ["crane", "nymph"]
    assert phone.open(f"{SUGAR}?attempt=1").words == ["fjord"]


def test_a_tab_whose_game_was_deleted_plays_into_no_other(app, player):
    left_open = player.play(SUGAR, "crane")
    player.post("/delete")
    player.play(SUGAR, "fjord")
    assert Page(player.send("nymph", left_open, follow_redirects=True)).words == ["fjord"]


def test_a_large_record_is_merged_and_deleted_in_parts(app, player, phone, monkeypatch):
    monkeypatch.setattr(merging, "GAMES_AT_ONCE", 3)
    for number in range(4):
        phone.win(number)
        player.win(number, turns=2)
    assert player.post("/recover", code=phone.recovery_code()).figures["Average"] == "1.00"
    games = query(app, "SELECT number, attempt, turns FROM games ORDER BY 1, 2")
    assert games == [(number, n, n) for number in range(4) for n in (1, 2)]
    player.post("/delete")
    assert [count(app, table) for table in ("players", "games", "guesses")] == [0, 0, 0]
