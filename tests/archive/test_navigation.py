import pytest

from tests.support.moments import TODAY, at, path
from tests.support.player import SUGAR


def goes_to(player, address, **query):
    return player.client.get(address, query_string=query).location


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[(text, 220) for text in ("2022-01-25", "25 Jan 2022", "January 25, 2022", "25/01/2022")],
        *[(text, 1234) for text in ("#1,234", "Wordle 1234", " 1234 ")],
        ("Wordle #220, 25 January 2022", 220),
        ("Wordle #220, 25 January 2022 · Wordle Replay", 220),
        ("Tue 25 Jan 2022 #220", 220),
        ("Today, 15 Mar 2024 #1,000", 1000),
        ("0", 0),
        ("yesterday", TODAY - 1),
        ("03/07/2021", 14),  # 7 March was before the first puzzle
    ],
)
def test_one_field_takes_a_date_or_a_number(player, typed, number):
    assert goes_to(player, "/find", q=typed) == path(number)


def test_a_date_with_no_year_is_the_last_time_it_came_round(player, clock):
    clock.move_to(at(550))
    assert goes_to(player, "/find", q="25 Jan") == SUGAR
    assert goes_to(player, "/find", q="Dec 31") == "/puzzle/2021-12-31"


def test_a_date_with_no_year_that_reads_two_ways_asks_at_any_time_of_year(player, clock):
    clock.move_to(at(1000))
    page = player.open("/find?q=03/04")
    assert page.link("4 March 2024") == "/puzzle/2024-03-04"
    assert page.link("3 April 2023") == "/puzzle/2023-04-03"


def test_a_heading_that_contradicts_itself_asks_which_is_meant(player):
    page = player.open("/find", query_string={"q": "26 Jan 2022 #220"})
    assert (page.link("25 January"), page.link("26 January")) == (path(220), path(221))


def test_a_result_opens_its_puzzle(player):
    assert goes_to(player, "/find", q="Wordle 1,000 🎉 3/6").startswith(f"{path(1000)}?")


def test_a_month_opens_the_calendar(player):
    for typed in ("Jan 2022", "January, 2022", "2022-01", "01/2022", "1/2022", "2022 Jan"):
        assert goes_to(player, "/find", q=typed) == "/archive/2022-01"


def test_an_ambiguous_date_asks_which_is_meant(player):
    page = player.open("/find?q=03/04/2022")
    assert page.link("4 March 2022") == "/puzzle/2022-03-04"
    assert page.link("3 April 2022") == "/puzzle/2022-04-03"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("soon", "isn’t a date"),
        ("#99999", "isn’t out yet"),
        ("1 Jan 2020", "Wordle began"),
        ("January 2020", "no such month"),
    ],
)
def test_what_cannot_be_found_is_explained_and_kept(player, typed, cause):
    page = player.open("/find", query_string={"q": typed})
    assert (page.status, cause in page.text) == (422, True)
    assert page.soup.find("input", attrs={"name": "q"})["value"] == typed


def test_next_and_previous_unplayed_skip_what_has_been_begun(player):
    player.win(221)
    player.play(path(222), "crane")
    player.lose(219)
    assert goes_to(player, f"{SUGAR}/next") == path(223)
    assert goes_to(player, f"{SUGAR}/previous") == path(218)
    assert goes_to(player, f"{path(1)}/previous") == path(0)


def test_at_either_end_the_search_turns_round(player):
    assert goes_to(player, f"{path(TODAY)}/next") == path(TODAY - 1)
    assert goes_to(player, f"{path(0)}/previous") == path(1)


def test_the_main_button_of_a_finished_game_is_one_tap_to_the_next(player):
    player.win(221)
    assert player.win(220).soup.select_one("#ending .primary")["href"] == path(222)
    assert player.win(TODAY).soup.select_one("#ending .primary")["href"] == path(TODAY - 1)


def test_the_main_button_follows_a_player_who_works_backwards(player):
    pages = [player.win(number) for number in (900, 220, 219, 218, 217)]
    main = [page.soup.select_one("#ending .primary")["href"] for page in pages]
    assert main == [path(number) for number in (901, 221, 221, 217, 216)]
    assert pages[-1].soup.select_one("#ending footer a")["href"] == path(221)


def test_a_player_is_told_when_no_later_day_is_left(player):
    assert "Caught up" not in player.win(TODAY).text
    assert "Caught up" not in player.win(TODAY - 2).text
    assert "Caught up to today" in player.win(TODAY - 1).text


def test_a_finished_month_leads_back_to_an_earlier_one(player, clock):
    clock.move_to(at(12))
    player.win(12)
    assert player.open("/archive/2021-07").link("Previous unplayed") == path(11)


def test_today_points_to_a_game_that_midnight_cut_short(player, clock):
    player.play("/", "xylyl")
    clock.move_to(at(TODAY + 1))
    assert player.open("/").link("Finish it") == path(TODAY)
    player.win(TODAY)
    assert "Finish it" not in player.open("/").text


def test_today_shows_the_attempt_that_counts(player):
    player.play(player.win(TODAY).link("Play again"), "xylyl")
    assert player.open("/").board["data-status"] == "won"


def test_random_picks_only_unplayed_puzzles_until_there_are_none(player, clock):
    clock.move_to(at(3))
    player.win(0)
    player.win(2)
    assert {goes_to(player, "/random") for _ in range(60)} == {path(1), path(3)}
    player.win(1)
    player.win(3)
    assert "All caught up" in player.open("/random").text


@pytest.mark.parametrize("address", ["/archive/", "/archive/2022-01/", "/puzzle/220/", "/admin/"])
def test_a_slash_at_the_end_does_no_harm(player, address):
    assert player.open(address).status == 200
