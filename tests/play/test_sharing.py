import pytest

from tests.support.player import SUGAR


def shared(page):
    return page.soup.find(id="share-text").text


@pytest.mark.parametrize(
    ("settings", "grid"),
    [
        ({}, "⬜🟨🟨⬜⬜\n🟩🟩🟩🟩🟩"),
        ({"theme": "dark"}, "⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"),
        ({"high_contrast": "on"}, "⬜🟦🟦⬜⬜\n🟧🟧🟧🟧🟧"),
    ],
)
def test_a_result_keeps_the_shape_that_bots_parse(player, settings, grid):
    player.post("/settings", **settings)
    text = shared(player.play(SUGAR, "crane", "sugar"))
    assert text == f"Wordle 220 2/6\n\n{grid}\n\n25 January 2022\nhttp://localhost{SUGAR}"


def test_a_loss_is_x_and_thousands_have_a_comma(player):
    assert shared(player.lose(1234)).startswith("Wordle 1,234 X/6\n\n")


def test_a_link_unfurls_with_a_title_and_a_picture_that_spoil_nothing(player):
    page = player.play(SUGAR, "sugar")
    tags = {tag["property"]: tag["content"] for tag in page.soup.select("meta[property]")}
    assert tags["og:title"] == "Wordle #220, 25 January 2022"
    assert "sugar" not in str(page.soup.head).lower()
    assert player.client.get(tags["og:image"]).mimetype == "image/png"


def test_an_original_edition_does_not_begin_like_the_real_puzzle(player):
    text = shared(player.play("/puzzle/2022-08-06?edition=original", "aphid"))
    assert text.startswith("Wordle (original) 413 1/6\n\n🟩🟩🟩🟩🟩\n\n6 August 2022 · original")
