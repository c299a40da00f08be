from datetime import UTC, datetime

import pytest

from app.answers import shipped
from app.rules import days
from tests.support.moments import LAST_SHIPPED, TODAY, at, path
from tests.support.player import HTMX, MISSES, SUGAR, Page, Player
from tests.support.routes import every_path
from tests.support.site import count, dump, query


def test_a_game_is_won_and_every_guess_is_logged(app, player):
    page = player.play(SUGAR, "crane", " SUGAR ")
    assert page.rows == [("crane", "-YY--"), ("sugar", "GGGGG")]
    assert (page.board["data-date"], page.board["data-status"]) == ("2022-01-25", "won")
    assert query(app, "SELECT turn, word, colours FROM guesses ORDER BY turn") == [
        (1, "crane", "-YY--"),
        (2, "sugar", "GGGGG"),
    ]
    assert query(app, "SELECT number, edition, word, attempt, status, turns FROM games") == [
        (220, "official", "sugar", 1, "won", 2)
    ]


def test_every_known_official_puzzle_can_be_won(make_app):
    client = Player(make_app(rate_limits="off")).client
    assert list(shipped.history()) == list(range(LAST_SHIPPED + 1))
    for number, word in shipped.history().items():
        reply = client.post(f"{path(number)}/guess", data={"guess": word}, headers=HTMX)
        assert 'data-status="won"' in reply.text, number


def test_a_loss_shows_the_word_and_takes_no_seventh_guess(app, player):
    page = player.play(SUGAR, *MISSES)
    assert page.board["data-status"] == "lost"
    assert "The word was SUGAR" in page.text
    late = player.post(f"{SUGAR}/guess", guess="sugar")
    assert (late.status, "This game is over" in late.text) == (422, True)
    assert count(app, "guesses") == 6


def test_the_same_word_can_be_played_twice(player):
    assert player.play(SUGAR, "crane", "crane").words == ["crane", "crane"]


def test_a_plain_form_is_redirected_and_htmx_gets_a_fragment(player):
    player.open(SUGAR)
    plain = player.send("crane")
    assert (plain.status_code, plain.location) == (303, SUGAR)
    player.open(SUGAR)
    fragment = Page(player.send("moist", headers=HTMX))
    assert (fragment.status, fragment.words, fragment.soup.html) == (200, ["crane", "moist"], None)
    assert fragment.response.headers["Cache-Control"] == "no-store"
    assert "HX-Request" in fragment.response.headers["Vary"]


def test_a_refused_guess_says_why_stays_editable_and_costs_no_turn(app, player):
    page = player.play(SUGAR, "abcde")
    assert (page.status, page.rows) == (422, [])
    assert "ABCDE is not in the word list" in page.text
    assert page.soup.find(id="guess")["value"] == "abcde"
    assert player.send("abc", headers=HTMX).status_code == 422
    assert count(app, "players") == 0


def test_a_refused_guess_stays_text(player):
    page = player.play(SUGAR, '"><script>')
    assert page.soup.find(id="guess")["value"] == '"><script>'
    assert '"><script>' not in page.html


def test_games_of_many_dates_survive_a_restart(make_app, player):
    player.play(SUGAR, "crane")
    player.play(path(221), "moist")
    later = player.with_same_cookie(make_app())
    assert [later.open(address).words for address in (SUGAR, path(221))] == [["crane"], ["moist"]]


def test_only_looking_stores_nothing(app, player):
    before = dump(app)
    for address in every_path(app, "GET"):
        player.open(address)
    assert dump(app) == before


def test_the_cookie_is_long_lived_and_renewed_on_use(player):
    token = player.client.get_cookie("player").value
    player.open(SUGAR)
    for response in (player.page.response, player.send("crane")):
        cookie = response.headers["Set-Cookie"]
        assert cookie.startswith(f"player={token};")
        assert {"Max-Age=34560000", "HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))


def test_a_guess_without_the_cookie_names_the_cause_and_a_way_on(app):
    page = Page(app.test_client().post(f"{SUGAR}/guess", data={"guess": "crane"}))
    assert (page.status, "needs a cookie" in page.text) == (422, True)
    assert page.link("without cookies").startswith("/embed/2022-01-25")
    assert count(app, "players") == 0


def test_a_number_redirects_to_its_date(player):
    assert player.client.get("/puzzle/220").location == SUGAR
    original = player.client.get("/puzzle/413?edition=original")
    assert original.location == "/puzzle/2022-08-06?edition=original"


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (path(TODAY + 1), "isn’t out yet"),
        (f"/puzzle/{TODAY + 1}", "isn’t out yet"),
        ("/puzzle/9999-12-31", "isn’t out yet"),
        ("/puzzle/2021-06-18", "Wordle began on 19 June 2021"),
        ("/puzzle/2022-02-30", "isn’t a date"),
        ("/puzzle/tomorrow", "no page or puzzle"),
        (f"{SUGAR}?edition=deluxe", "two editions"),
        (f"{SUGAR}?attempt=2", "no such attempt"),
    ],
)
def test_a_closed_address_gets_a_friendly_page_with_a_way_on(player, address, cause):
    page = player.open(address)
    assert (page.status, page.board, cause in page.text) == (404, None, True)
    assert page.link("Today’s puzzle") == "/"


def test_a_date_opens_when_it_begins_anywhere_on_earth(player, clock):
    assert player.post(f"{path(TODAY + 1)}/guess", guess="crane").status == 404
    clock.move_to(at(TODAY, 10))
    page = player.open(path(TODAY + 1))
    assert page.status == 200
    assert player.open("/").board["data-date"] == str(days.date_of(TODAY))


@pytest.mark.parametrize(
    ("zone", "moment", "number"),
    [
        ("America/New_York", datetime(2026, 3, 9, 4, 30, tzinfo=UTC), 1724),
        ("America/Chicago", datetime(2026, 12, 25, 5, tzinfo=UTC), 2014),
        ("Pacific/Kiritimati", datetime(2026, 12, 25, 10, tzinfo=UTC), 2016),
        ("Etc/GMT+12", datetime(2026, 12, 25, 11, tzinfo=UTC), 2014),
    ],
)
def test_today_changes_at_the_players_own_midnight(app, clock, zone, moment, number):
    clock.move_to(moment)
    assert Player(app, zone).open("/").board["data-date"] == str(days.date_of(number))


def test_the_sites_zone_serves_until_the_players_is_known(make_app):
    page = Player(make_app(timezone="Pacific/Honolulu")).open("/")
    assert page.board["data-date"] == str(days.date_of(TODAY - 1))


def test_a_guess_after_midnight_is_scored_against_its_page_which_offers_the_new_day(player, clock):
    clock.move_to(at(220, 23, 59))
    offer = player.play("/", "crane").soup.select_one("#tools a[href='/']")
    assert offer.has_attr("hidden")
    clock.move_to(at(221, 0, 1))
    reply = Page(player.send("sugar", headers=HTMX))
    assert reply.board["data-status"] == "won"
    assert not reply.soup.select_one("#tools a[href='/']").has_attr("hidden")


def test_the_pointer_to_the_help_goes_after_the_first_guess(player):
    assert "New here?" in player.open(SUGAR).text
    player.guess("crane")
    assert "New here?" not in player.open(path(221)).text
