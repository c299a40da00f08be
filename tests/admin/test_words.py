import pytest

from app.admin import word_views
from app.answers import sync
from app.rules import days
from app.storage.leases import lease
from app.web.formats import short_date
from tests.support.feed import reply
from tests.support.moments import LAST_SHIPPED, TODAY
from tests.support.player import SUGAR, Player
from tests.support.site import count, set_word

pytestmark = pytest.mark.only_on("sqlite")  # tests/answers runs the same SQL on both

PAGE = "/admin/words"


@pytest.fixture
def app(feed, make_app):
    return make_app()


def written(number):
    return short_date(days.date_of(number))


def save(admin, number, word):
    return admin.post(PAGE, date=str(days.date_of(number)), word=word)


def confirm(admin):
    fields = admin.page.soup.select("main [type=hidden]")
    return admin.post(PAGE, **{field["name"]: field["value"] for field in fields})


def test_missing_and_provisional_dates_are_shown_and_a_word_only_when_asked_for(app, admin):
    for number in (TODAY - 1, TODAY + 1):
        set_word(app, number, "fuzzy")
    page = admin.open(PAGE)
    missing, provisional = (each.text for each in page.soup.select(".dates"))
    assert f"{written(LAST_SHIPPED + 1)} to {written(TODAY - 2)} (25 dates)" in missing
    assert provisional.strip() == written(TODAY + 1)
    assert "fuzzy" not in page.html.lower()
    form = admin.open(page.link(f"Set {written(TODAY)}"))
    assert form.soup.select_one("[name=date]")["value"] == str(days.date_of(TODAY))
    assert "fuzzy" in admin.open(f"{PAGE}?reveal={days.date_of(TODAY + 1)}").text
    assert ": no official word" in admin.open(f"{PAGE}?reveal={days.date_of(TODAY)}").text


def test_sync_now_shows_the_feeds_error_and_ignores_the_back_off(admin, feed):
    usual, feed.behaviour = feed.behaviour, reply(429, Retry_After=3600)
    assert "Stored 0 words, but could not read" in admin.post(f"{PAGE}/sync").text
    assert f"Last error {days.date_of(TODAY)}: the feed answered 429" in admin.open(PAGE).text
    feed.behaviour = usual
    page = admin.post(f"{PAGE}/sync")
    assert "Stored 30 words." in page.text
    assert page.soup.select_one(".dates").text.strip() == "None"
    assert "nothing new" in admin.post(f"{PAGE}/sync").text


def test_a_sync_that_takes_too_long_is_left_to_the_server(app, admin, monkeypatch):
    monkeypatch.setattr(word_views, "_SYNC_SECONDS", 0)
    assert "The server is reading the rest" in admin.post(f"{PAGE}/sync").text
    with app.app_context():
        sync.sync_if_due()
    assert count(app, "answers") == 30


def test_sync_now_does_not_repeat_a_round_under_way(app, admin, feed):
    with app.app_context(), lease("feed") as hold:
        assert hold()
        assert "reading the feed already" in admin.post(f"{PAGE}/sync").text
    assert feed.asked == []


def test_with_the_feed_off_there_is_no_sync(make_app, admin):
    offline = Player(make_app(feed_url="off"))
    offline.client.set_cookie("admin", admin.client.get_cookie("admin", path="/admin").value)
    assert "Sync now" not in offline.open(PAGE).text
    assert "The feed is off" in offline.post(f"{PAGE}/sync").text


def test_a_word_set_for_today_is_played_at_once_and_the_feed_leaves_it(app, admin):
    page = save(admin, TODAY, " Fuzzy")
    assert ("Saved the word" in page.text, "fuzzy" in page.html.lower()) == (True, False)
    admin.post(f"{PAGE}/sync")
    assert Player(app).play("/", "fuzzy").board["data-status"] == "won"


def test_a_word_outside_the_list_is_saved_only_after_a_warning(app, admin):
    assert "ABCDE is not in the word list" in save(admin, TODAY, "abcde").text
    assert count(app, "answers") == 0
    confirm(admin)
    assert Player(app).play("/", "abcde").board["data-status"] == "won"


def test_a_correction_asks_first_without_naming_the_old_word(app, admin, player):
    player.play(SUGAR, "crane")
    page = save(admin, 220, "fuzzy")
    assert "already has a different word" in page.text
    assert "sugar" not in page.html.lower()
    confirm(admin)
    assert player.guess("sugar").board["data-status"] == "won"
    assert Player(app).play(SUGAR, "fuzzy").board["data-status"] == "won"


def test_a_bad_date_or_word_is_explained_and_kept_in_the_form(app, admin):
    for date, word, cause in [
        ("soon", "fuzzy", "Give a date"),
        ("03/04/2022", "fuzzy", "Give a date"),
        ("2020-01-01", "fuzzy", "before the first puzzle"),
        ("9999-12-31", "fuzzy", "more than a year away"),
        ("2022-01-25", "fuzz", "five letters"),
    ]:
        page = admin.post(PAGE, date=date, word=word)
        assert (page.status, cause in page.text) == (422, True)
        assert page.soup.select_one("[name=word]")["value"] == word
    assert count(app, "answers") == 0
    assert admin.open(f"{PAGE}?reveal=soon").status == 422
