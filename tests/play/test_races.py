from functools import partial

import pytest
from sqlalchemy.exc import IntegrityError

from tests.support.player import HTMX, MISSES, SUGAR, Page
from tests.support.site import count, query, together


def tabs(app, player, how_many):
    """Other tabs of one browser, each showing the puzzle."""
    opened = [player.with_same_cookie(app) for _ in range(how_many)]
    for tab in opened:
        tab.open(SUGAR)
    return opened


def test_a_request_sent_again_gets_the_same_board_and_is_logged_once(app, player):
    player.open(SUGAR)
    first, again = (player.send("crane", headers=HTMX) for _ in range(2))
    assert (again.status_code, again.text) == (200, first.text)
    assert count(app, "guesses") == 1


def test_a_stale_tab_is_brought_up_to_date_and_spends_no_turn(app, player):
    stale = player.open(SUGAR)
    player.guess("crane")
    fragment = Page(player.send("moist", stale, headers=HTMX))
    assert (fragment.words, fragment.board["data-verdict"]) == (["crane"], "stale")
    page = Page(player.send("moist", stale, follow_redirects=True))
    assert (page.words, page.soup.find(id="guess")["value"]) == (["crane"], "moist")
    assert "your word was not played" in page.text
    assert count(app, "guesses") == 1


def test_simultaneous_first_guesses_make_one_player_one_game_and_one_row(app, player):
    sends = [partial(tab.send, "crane", headers=HTMX) for tab in tabs(app, player, 6)]
    assert [Page(reply).words for reply in together(*sends)] == [["crane"]] * 6
    assert [count(app, table) for table in ("players", "tokens", "games", "guesses")] == [1] * 4


def test_a_flood_of_guesses_that_name_no_turn_stops_at_six(app, player):
    posts = [
        partial(tab.client.post, f"{SUGAR}/guess", data={"guess": MISSES[index % 6]})
        for index, tab in enumerate(tabs(app, player, 10))
    ]
    assert sorted(reply.status_code for reply in together(*posts)) == [303] * 6 + [422] * 4
    assert query(app, "SELECT turn FROM guesses ORDER BY turn") == [(n,) for n in range(1, 7)]
    assert query(app, "SELECT status, turns FROM games") == [("lost", 6)]


@pytest.mark.parametrize("turn", [0, 1, 7])
def test_the_database_itself_refuses_a_doubled_or_a_seventh_row(app, player, turn):
    player.play(SUGAR, "crane")
    columns = "guesses (game_id, turn, word, colours, made_at)"
    with pytest.raises(IntegrityError):
        query(
            app,
            f"INSERT INTO {columns} SELECT game_id, {turn}, word, colours, made_at FROM guesses",
        )
