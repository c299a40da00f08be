from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.player import SUGAR, Player
from tests.support.routes import every_path
from tests.support.site import count


@pytest.fixture
def framed(app):
    """A player whose browser keeps no cookies."""
    player = Player(app)
    player.client = app.test_client(use_cookies=False)
    return player


def test_a_game_is_played_and_carried_from_date_to_date_without_cookies(framed):
    won = framed.play("/embed/2022-01-25", "crane", "sugar")
    assert won.board["data-status"] == "won"
    assert "Set-Cookie" not in won.response.headers
    following = framed.open(won.link("Next unplayed"))
    assert following.board["data-date"] == "2022-01-26"
    back = following.soup.find("a", attrs={"aria-label": "Previous day"})["href"]
    assert framed.open(back).words == ["crane", "sugar"]


def test_settings_travel_in_the_page(framed):
    page = framed.play("/embed/2021-06-19?hard_mode=on&theme=dark", "crane", "moist")
    assert (page.status, page.soup.html["data-theme"]) == (422, "dark")


def test_the_embed_never_shows_or_uses_the_cookies_token(player):
    player.play(SUGAR, "crane")
    token = player.client.get_cookie("player").value
    page = player.open("/embed/2022-01-25")
    assert (page.words, token in page.html) == ([], False)
    assert player.open(f"/embed/2022-01-25?token={token}").words == []


def test_only_links_that_stay_in_the_frame_carry_its_token(framed):
    page = framed.play("/embed/2022-01-25", "sugar")
    for link in page.soup.find_all("a"):
        address = urlsplit(link["href"])
        inside = address.path.startswith("/embed")
        assert ("token" in parse_qs(address.query), link.has_attr("target")) == (inside, not inside)
    assert page.link("Full site") == SUGAR
    assert page.soup.find(id="share-text").text.endswith(f"localhost{SUGAR}")


def test_only_the_embed_may_be_framed(app, player):
    for address in [*every_path(app, "GET"), "/embed/2999-01-01", "/embedded"]:
        if not address.startswith("/static"):
            policy = player.client.get(address).headers["Content-Security-Policy"]
            framable = address.split("/")[1] == "embed"
            rule = policy.partition("frame-ancestors ")[2]  # even `*` would refuse a local file
            assert rule == ("" if framable else "'none'"), address


def test_the_snippet_is_built_for_a_date_and_a_theme_and_names_no_reader(player):
    page = player.open("/embedding?date=2022-01-25&theme=dark")
    address = "http://localhost/embed/2022-01-25?theme=dark"
    assert page.soup.textarea.text.startswith(f'<iframe src="{address}" ')
    assert page.link("Try it") == address


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("soon", "Write the date"), ("2020-01-01", "Wordle began"), ("2999-01-01", "isn’t out yet")],
)
def test_there_is_no_snippet_for_a_date_with_no_puzzle(player, typed, reason):
    page = player.open(f"/embedding?date={typed}")
    assert (page.status, page.soup.textarea) == (422, None)
    assert reason in page.text


def test_without_scripts_a_reader_deletes_the_frames_record_and_no_other(app, framed, player):
    player.play(SUGAR, "crane")
    asking = framed.open(framed.play("/embed/2022-01-25", "crane").link("Delete my games"))
    assert "Your games are deleted" in framed.post(asking.soup.form["action"]).text
    assert (count(app, "games"), player.open(SUGAR).words) == (1, ["crane"])


def test_a_page_shows_the_snippet_to_paste(player):
    snippet = player.open("/embedding").soup.textarea.text
    assert snippet.startswith('<iframe src="http://localhost/embed" ')
