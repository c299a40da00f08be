"""What a member sees of the others on one date."""

import pytest

from app.answers.shipped import original_word
from tests.support.brought import bring
from tests.support.groups import Group, ending_fragment
from tests.support.moments import TODAY, path
from tests.support.player import SUGAR
from tests.support.site import query, set_word


def boards(page):
    """Each member's rows: a word where it is shown, or else a row of colours."""
    return {
        item.bdi.text: [row.text.strip() or row["aria-label"] for row in item.select(".row")]
        for item in page.soup.select(".boards li")
        if item.select(".row")
    }


@pytest.fixture
def family(app, group):
    """On 25 January 2022 Dad has won here, and Gran has brought a result with its grid."""
    group.join("Dad").play(SUGAR, "crane", "sugar")
    group.join("Gran")
    bring(app, {220: 1})
    query(app, "UPDATE brought_results SET grid = 'GGGGG'")
    return group


ALL_GREEN = ", ".join(["correct"] * 5)


def test_before_finishing_a_member_sees_scores_and_no_board(app, player, family):
    family.join("Uncle").play(SUGAR, "moist")
    family.join("Aunt")
    bring(app, {220: None})
    player.play(SUGAR, "lumpy")
    page = family.day(220)
    assert (
        "Gran 1/6 brought Dad 2/6 Mum (you) playing Uncle playing Aunt played elsewhere"
        in page.text
    )
    assert not page.soup.select(".tile")
    assert not any(word in page.html.lower() for word in ("sugar", "crane", "moist"))


def test_after_finishing_a_member_sees_every_finished_board(player, family):
    family.join("Uncle").play(SUGAR, "moist")
    player.lose(220)
    page = family.day(220)
    assert boards(page) == {"Gran": [ALL_GREEN], "Dad": ["crane", "sugar"], "Mum": ["xylyl"] * 6}
    assert "CRANE" in player.open(page.link("Review Dad")).text.upper()


def test_a_brought_result_opens_the_grids_and_a_mark_opens_nothing(app, family):
    uncle = family.join("Uncle")
    bring(app, {220: None})
    assert boards(family.day(220, uncle)) == {}

    bring(app, {220: 4})
    page = family.day(220, uncle)
    assert boards(page) == {
        "Gran": [ALL_GREEN],
        "Dad": ["absent, present, present, absent, absent", ALL_GREEN],
    }
    assert "sugar" not in page.html.lower()
    uncle.win(220)
    assert boards(family.day(220, uncle))["Dad"] == ["crane", "sugar"]


def test_hints_hard_mode_and_a_stand_in_are_marked(app, group):
    dad = group.join("Dad")
    dad.post("/settings", hard_mode="on")
    dad.win(TODAY)
    query(app, "UPDATE games SET assisted = true")
    assert "Dad 1/6* hard mode · hints · stand-in" in group.day(TODAY).text


@pytest.mark.parametrize("official", ["fuzzy", original_word(TODAY)])
def test_a_stand_in_does_not_open_the_official_puzzle_even_with_the_same_word(
    app, player, group, official
):
    player.win(TODAY)
    group.join("Uncle").win(TODAY)
    set_word(app, TODAY, official)
    group.join("Dad").win(TODAY, word=official)
    group.join("Gran")
    bring(app, {TODAY: 1})
    query(app, "UPDATE brought_results SET grid = 'GGGGG'")
    assert boards(group.day(TODAY)).keys() == {"Mum", "Uncle"}

    player.play(f"{path(TODAY)}?edition=official", official)
    assert boards(group.day(TODAY)).keys() == {"Mum", "Uncle", "Dad", "Gran"}


@pytest.mark.only_on("sqlite")
def test_the_original_edition_does_not_open_the_official_one(player, group):
    group.join("Dad").win(413)
    player.play(f"{path(413)}?edition=original", "aphid")
    assert "alien" not in group.day(413).html.lower()
    assert boards(player.page) == {}


def test_a_word_corrected_between_two_games_stays_hidden(app, player, group):
    set_word(app, TODAY, "fuzzy")
    player.win(TODAY, word="fuzzy")
    set_word(app, TODAY, "jazzy")
    group.join("Dad").win(TODAY, word="jazzy")
    assert boards(group.day(TODAY)) == {"Mum": ["fuzzy"]}
    assert "another version" in player.page.text


def test_the_ending_shows_each_groups_scores(player, family):
    Group(player, "The office", "Player A")
    player.play(SUGAR, "crane")
    assert player.open(f"{SUGAR}/together").status == 403

    plain_link = player.play(SUGAR, "moist", "sugar").link("Your groups’ scores")
    scores = (
        "The family See the boards 1/6 Gran brought 2/6 Dad 3/6 Mum"
        " The office See the boards 3/6 Player A"
    )
    assert ending_fragment(player).text == scores
    assert scores in player.open(plain_link).text


@pytest.mark.only_on("sqlite")
def test_the_embed_offers_nothing_of_this(player):
    assert not player.play("/embed/2022-01-25", "sugar").soup.find(id="together")
