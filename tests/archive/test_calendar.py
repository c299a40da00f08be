import pytest

from app.rules import days
from tests.support.moments import LAST_SHIPPED, TODAY, at, path
from tests.support.player import SUGAR, Player
from tests.support.site import set_word


def day(player, number):
    """What a day says of itself; None if it is closed."""
    page = player.open(f"/archive/{days.date_of(number):%Y-%m}")
    link = page.soup.select_one(f".month a[href^='{path(number)}']")
    return link and link["aria-label"].partition(", ")[2]


def test_each_day_shows_its_number_and_the_players_state(player):
    player.win(220, turns=3)
    player.lose(221)
    player.play(path(222), "crane")
    assert [day(player, number) for number in range(220, 224)] == [
        "#220, won in 3",
        "#221, lost",
        "#222, in progress",
        "#223, unplayed",
    ]
    assert "2 of 31 finished" in player.page.text


def test_a_replay_or_the_original_by_choice_leaves_the_day_as_it_was(player):
    player.lose(220)
    player.play(f"{SUGAR}?attempt=2", "sugar")
    player.play(f"{path(413)}?edition=original", "aphid")
    assert [day(player, 220), day(player, 413)] == ["#220, lost", "#413, unplayed"]


def test_a_day_opens_the_game_that_it_describes(app, player):
    player.win(220, turns=2)
    player.play(f"{SUGAR}?attempt=2", "moist")
    player.play(path(TODAY), "xylyl")
    set_word(app, TODAY, "fuzzy")
    player.play(f"{path(TODAY)}?edition=official", "fuzzy")
    for month, words in (("/archive/2022-01", ["crane", "sugar"]), ("/archive", ["fuzzy"])):
        assert player.open(player.open(month).soup.select_one(".day.won")["href"]).words == words


def test_days_with_only_the_original_are_marked(player):
    assert day(player, LAST_SHIPPED).endswith("unplayed")
    assert day(player, LAST_SHIPPED + 1).endswith("stand-in word")


def test_days_are_closed_until_they_begin_for_the_player(app, clock):
    clock.move_to(at(220, 20))
    assert day(Player(app, "Europe/London"), 221) is None
    assert day(Player(app, "Asia/Tokyo"), 221) == "#221, unplayed"
    assert day(Player(app), -1) is None


def test_a_month_begins_on_its_weekday(player):
    first_week = player.open("/archive/2022-01").soup.select("tbody tr")[0].find_all("td")
    assert [bool(cell.a) for cell in first_week] == [False] * 5 + [True] * 2  # a Saturday


def test_a_jump_goes_to_the_nearest_month_there_is(player):
    assert player.client.get("/archive?year=2023&month=2").location == "/archive/2023-02"
    assert player.client.get("/archive?year=2021&month=1").location == "/archive/2021-06"


@pytest.mark.parametrize("name", ["2021-05", "2999-01", "2022-13", "0000-01", "june"])
def test_a_month_outside_the_archive_is_not_found(player, name):
    assert player.open(f"/archive/{name}").status == 404


def test_the_overview_has_a_square_for_every_day_and_leads_into_each_month(player):
    player.win(220)
    overview = player.open("/archive").soup.select(".year a")
    squares = [path["d"].count("M") for month in overview for path in month.find_all("path")]
    assert sum(squares) == TODAY + 1
    january = next(month for month in overview if month["href"] == "/archive/2022-01")
    assert january["aria-label"] == "January 2022: 1 of 31 finished"


def test_unfinished_games_are_listed_to_be_resumed(player):
    player.play(f"{path(413)}?edition=original", "crane")
    player.win(220)
    (link,) = player.open("/archive").soup.select("#unfinished a")
    assert player.open(link["href"]).words == ["crane"]


def test_a_lost_stand_in_stays_the_result_with_the_official_one_beside_it(app, player):
    player.lose(TODAY)
    set_word(app, TODAY, "fuzzy")
    player.play(f"{path(TODAY)}?edition=official", "crane", "fuzzy")
    assert day(player, TODAY).endswith("lost, stand-in word; official word won in 2")
    assert player.open("/stats").figures["Streak"] == "0"


def test_a_won_stand_in_stays_marked_and_its_official_word_is_offered(app, player):
    player.win(TODAY)
    player.win(220)
    assert "has arrived" not in player.open("/archive").text
    set_word(app, TODAY, "fuzzy")
    assert day(player, TODAY).endswith("won in 1, stand-in word")
    offer, history = player.page.link(f"#{TODAY:,}"), player.page.link("All your stand-in games")
    assert player.open(offer).board["data-edition"] == "official"
    assert len(player.open(history).soup.select("svg.grid")) == 1


@pytest.mark.parametrize(
    ("language", "zone", "first"),
    [
        ("en-US,en;q=0.9", "Europe/London", "Sun"),
        ("en-GB,en-US;q=0.8", "America/New_York", "Mon"),
        ("es", "America/Mexico_City", "Sun"),
        ("ar-EG", None, "Sat"),
        ("", None, "Mon"),
    ],
)
def test_the_week_begins_where_the_players_own_does(app, language, zone, first):
    page = Player(app, zone).open("/archive/2022-01", headers={"Accept-Language": language})
    names = [heading.text for heading in page.soup.select(".month th")]
    first_week = [bool(cell.a) for cell in page.soup.select("tbody tr")[0].find_all("td")]
    assert (names[0], names[first_week.index(True)]) == (first, "Sat")


def test_next_unplayed_goes_on_from_where_the_player_stopped(player):
    for number in (210, 211, TODAY):
        player.win(number)
    for address in ("/archive", "/archive/2022-01"):
        assert player.open(address).link("Next unplayed") == path(212)


def test_gaps_are_listed_from_the_month_shown_and_all_together(player):
    for number in (0, 2, 20, 200, 300, 310, 320, 330):
        player.win(number)
    assert (
        "20 June 2021: 1 day 22 June to 8 July 2021: 17 days"
        in player.open("/archive/2021-06").text
    )
    assert "20 June 2021" not in player.open("/archive/2022-04").text.partition("you missed")[2]
    gaps = player.open(player.page.link("All 8 gaps"))
    assert gaps.link("10 July 2021 to 4 January 2022: 179 days") == path(21)
