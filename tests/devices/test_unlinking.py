import pytest

from tests.support.player import SUGAR, Player


@pytest.fixture
def laptop(app, player):
    """A second device, linked to the player's record."""
    player.play(SUGAR, "crane")
    laptop = Player(app)
    laptop.post("/recover", code=player.recovery_code())
    return laptop


def test_a_linked_device_says_why_it_shows_the_others_code(player, laptop):
    page = laptop.open("/devices")
    assert page.soup.select_one(".code").text == player.recovery_code()
    assert "shares its record with 1 other" in page.text
    assert "home screen has its own cookies" in page.text


def test_unlinking_is_confirmed(player, laptop):
    page = player.post("/devices/code", replace="yes", unlink="on")
    assert "Unlinked 1 other device." in page.text
    assert "shares its record" not in page.text
    assert "none to unlink" in player.post("/devices/code", replace="yes", unlink="on").text


def test_an_unlinked_device_does_not_claim_to_have_deleted_the_games(player, laptop):
    player.post("/devices/code", replace="yes", unlink="on")
    page = laptop.post("/delete")
    assert "nothing was deleted" in page.text
    assert "has been deleted" not in page.text
    assert player.open(SUGAR).words == ["crane"]
