import pytest

from app.answers.shipped import original_word
from tests.support.moments import TODAY, path
from tests.support.player import Player
from tests.support.site import query, set_word

STAND_IN = original_word(TODAY)


@pytest.mark.parametrize(
    ("day", "official", "original"),
    [
        ("2021-06-19", "cigar", "cigar"),
        ("2022-01-25", "sugar", "sugar"),
        ("2022-01-26", "whack", "whack"),
        ("2022-08-06", "alien", "aphid"),
    ],
)
def test_each_edition_has_its_word(app, day, official, original):
    for query_string, word in (("", official), ("?edition=original", original)):
        assert Player(app).play(f"/puzzle/{day}{query_string}", word).board["data-status"] == "won"


def test_the_original_schedule_repeats():
    assert original_word(2315) == "cigar"


def test_the_editions_are_one_puzzle_up_to_240_and_two_after(player):
    for number, words_in_original in ((240, ["crane"]), (241, [])):
        page = player.play(path(number), "crane")
        assert ("Original edition" in page.text) == (number == 241)
        assert player.open(f"{path(number)}?edition=original").words == words_in_original


@pytest.mark.parametrize("query_string", ["", "?edition=official"])
def test_a_date_with_no_official_word_opens_the_original_and_says_so(player, query_string):
    page = player.play(path(TODAY) + query_string, STAND_IN)
    assert (page.board["data-edition"], page.board["data-status"]) == ("original", "won")
    assert "don’t have this day’s real word" in page.text
    shared = page.soup.find(id="share-text").text
    assert shared.startswith(f"Wordle (original) {TODAY:,} 1/6\n\n")
    assert "original edition" in shared
    assert shared.endswith(f"{path(TODAY)}?edition=original")


def test_asking_for_an_unknown_official_word_finds_the_stand_in_already_begun(player):
    address = f"{path(TODAY)}?edition=official"
    player.play(address, "xylyl")
    assert player.open(address).words == ["xylyl"]
    page = player.post(f"{path(TODAY)}/guess", guess="fuzee", edition="official")
    assert page.words == ["xylyl", "fuzee"]


def test_a_begun_stand_in_keeps_its_word_and_offers_the_official_one(app, player):
    player.play("/", "xylyl")
    set_word(app, TODAY, "fuzzy")
    page = player.open("/")
    assert (page.board["data-edition"], page.words) == ("original", ["xylyl"])
    assert player.guess(STAND_IN).board["data-status"] == "won"

    official = player.play(page.link("Play the real word"), "crane", "fuzzy")
    assert (official.board["data-edition"], official.words) == ("official", ["crane", "fuzzy"])
    assert player.open("/").words == ["xylyl", STAND_IN]
    assert Player(app).open("/").board["data-edition"] == "official"


def test_a_word_that_arrives_before_the_first_guess_does_not_change_the_page_in_hand(app, player):
    player.open("/")
    set_word(app, TODAY, "fuzzy")
    assert player.guess(STAND_IN).board["data-status"] == "won"
    assert query(app, "SELECT count(*) FROM games WHERE stand_in AND daily") == [(1,)]


def test_a_game_keeps_its_word_when_the_table_is_corrected(app, player):
    player.play(path(413), "crane")
    set_word(app, 413, "fuzzy")
    assert player.guess("alien").board["data-status"] == "won"


def test_an_answer_outside_the_list_wins_on_its_own_date_only(app, player):
    set_word(app, TODAY, "zzyzx")
    assert player.play("/", "zzyzx").board["data-status"] == "won"
    assert player.play(path(220), "zzyzx").status == 422


@pytest.mark.parametrize("loses_first", [True, False])
def test_a_form_cannot_call_the_original_a_stand_in(app, player, loses_first):
    anothers_pass = Player(app).open("/").fields["stand_in"]
    set_word(app, TODAY, "fuzzy")
    if loses_first:
        player.lose(TODAY)
    for claim in ("on", anothers_pass):
        fields = {"edition": "original", "stand_in": claim}
        assert player.post(f"{path(TODAY)}/guess", guess=STAND_IN, **fields).words == [STAND_IN]
        assert query(app, "SELECT count(*) FROM games WHERE stand_in") == [(0,)]
        assert player.open("/stats").figures["Streak"] == "0"
        query(app, "DELETE FROM games WHERE edition = 'original'")
