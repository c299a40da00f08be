import pytest

from tests.support.moments import NOW
from tests.support.player import SUGAR


def test_settings_are_kept_and_can_be_undone(player):
    today = str(NOW.date())
    page = player.post("/settings", theme="dark", high_contrast="on", hard_mode="on")
    checked = [field["name"] for field in page.soup.select("input[checked]")]
    assert checked == ["hard_mode", "high_contrast", "theme"]
    assert player.open(SUGAR).soup.html.attrs == {
        "lang": "en",
        "data-theme": "dark",
        "data-contrast": "high",
        "data-today": today,
    }
    player.post("/settings", theme="system")
    plain = {"lang": "en", "data-theme": "system", "data-today": today}
    assert player.open(SUGAR).soup.html.attrs == plain


def test_what_the_script_saved_outranks_an_older_cookie_until_the_form_is_sent(player):
    player.post("/settings", theme="light")
    player.client.set_cookie("new_preferences", "theme=dark")
    assert player.open(SUGAR).soup.html["data-theme"] == "dark"
    assert "dark" in player.client.get_cookie("preferences").decoded_value
    assert player.post("/settings", theme="light").soup.html["data-theme"] == "light"


def test_a_switch_can_be_spelt_out_as_off(player):
    page = player.post("/settings", hard_mode="off", high_contrast="0")
    assert [field["name"] for field in page.soup.select("input[checked]")] == ["theme"]


def test_saving_returns_to_the_game(player):
    form = player.open(player.open(SUGAR).link("Settings")).soup.form
    back = form.find("input", attrs={"name": "back"})["value"]
    assert player.client.post("/settings", data={"back": back}).location == SUGAR


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "/\\example.org", "/\n"])
def test_the_way_back_never_leaves_the_site(player, back):
    assert player.client.post("/settings", data={"back": back}).location == "/settings"
