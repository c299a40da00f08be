import csv
from datetime import timedelta

import pytest

from app.admin import queries
from app.operations import daily_backup
from app.rules import days
from app.web import charts
from app.web.formats import short_date
from tests.support.brought import bring
from tests.support.moments import TODAY, at, path
from tests.support.player import SUGAR, Player
from tests.support.routes import every_path
from tests.support.site import ADMIN_PASSWORD, set_word

ONCE = pytest.mark.only_on("sqlite")  # for a test whose SQL others run on both databases


def download(admin, address):
    response = admin.client.get(address)
    assert response.mimetype == "text/csv"
    return list(csv.reader(response.text.splitlines()))


@pytest.fixture
def played(app, clock):
    clock.move_to(at(TODAY - 1))
    Player(app).play(SUGAR, "adieu", "abcde", "sugar")
    clock.move_to(at(TODAY))
    Player(app).play(SUGAR, "adieu", "crane", "moist", "sugar")
    Player(app).play(path(221), "stare")


@ONCE
def test_with_no_data_the_page_says_what_will_appear(admin):
    text = admin.open("/admin").text
    assert "No games yet" in text
    assert "Simulated" not in text


@ONCE
def test_starting_words_have_rank_count_share_and_how_they_fare(played, admin):
    assert download(admin, "/admin?csv=openers") == [
        ["Rank", "Word", "Games", "Percent", "Average", "Percent won"],
        ["1", "adieu", "2", "66.6667", "3.0", "100.0"],
        ["2", "stare", "1", "33.3333", "", ""],
    ]
    assert "1 adieu 2 66.67% 3.00 100.00%" in admin.open("/admin").text


@ONCE
def test_a_range_is_set_against_the_period_before(played, admin):
    page = admin.open(f"/admin?from={days.date_of(TODAY)}")
    assert "Guesses 5 ▲ 150.0% from 2" in page.text


@ONCE
def test_no_change_is_worked_out_against_a_period_from_before_any_play(played, admin, clock):
    clock.move_to(at(TODAY + 2))
    admin.client.post("/admin/login", data={"password": ADMIN_PASSWORD})
    page = admin.open(f"/admin?from={days.date_of(TODAY)}")
    assert "Guesses 5 from 2" in page.text
    assert "Nobody played in the first 2 days of the period before" in page.text


@ONCE
def test_filters_stay_in_every_link(played, admin):
    page = admin.open("/admin?play=archive&hard=no")
    links = [link["href"] for link in page.soup.select("main a[href^='/admin']")]
    links = [link for link in links if link not in ("/admin/words", "/admin/groups")]  # no filters
    assert len(links) > 30
    assert all("play=archive" in link and "hard=no" in link for link in links)
    assert download(admin, "/admin?play=daily&csv=openers")[1:] == []


@pytest.mark.parametrize(
    "address", ["/admin", "/admin/puzzle/2022-01-25", "/admin/word?word=sugar"]
)
def test_every_table_downloads_and_has_a_definition(played, admin, address):
    page = admin.open(address)
    links = [link["href"] for link in page.soup.find_all("a", string="CSV")]
    assert len(links) >= 3
    assert all(download(admin, link)[0] for link in links)
    (fold,) = page.soup.select("details:has(dl)")
    assert len([each for each in fold.select("dd") if each.text]) >= 3
    assert "What is this?" not in page.text


@ONCE
def test_the_help_defines_every_figure_and_card(played, admin):
    page = admin.open("/admin").soup
    defined = {term.text for term in page.select("#help dt")}
    titles = {title.text for title in page.select(".heading h2") if "Turn " not in title.text}
    titles |= {figure.contents[0] for figure in page.select(".headline")}
    assert titles - defined <= {"Answer feed", "Backups"}


@ONCE
def test_people_are_counted_without_decimals(played, admin, clock):
    assert "Daily players 2 New players 3" in admin.open("/admin").text
    assert download(admin, "/admin?csv=headlines")[1][:2] == ["Daily players", "1.5"]
    clock.move_to(at(TODAY + 9))
    admin.client.post("/admin/login", data={"password": ADMIN_PASSWORD})
    assert "Daily players under 1" in admin.open("/admin").text


def test_brought_results_are_counted_apart_from_games(app, played, admin, clock):
    games = download(admin, "/admin?csv=headlines"), download(admin, "/admin?csv=distribution")
    bring(app, {300: 3, 301: 7, 302: None})
    bring(app, {303: 4})
    shown = "Results 3 Days marked as played 1 Players who brought them 1"
    assert shown in admin.open("/admin").text
    assert "Results 0 Days" in admin.open(f"/admin?to={days.date_of(TODAY - 1)}").text
    assert (
        download(admin, "/admin?csv=headlines"),
        download(admin, "/admin?csv=distribution"),
    ) == games


@ONCE
def test_an_empty_ranking_says_why(played, admin):
    assert admin.open("/admin").text.count("ranked once 20 players have finished it") == 2


@ONCE
def test_today_is_the_operators_own_date_though_tomorrow_has_begun_elsewhere(admin, clock):
    clock.move_to(at(TODAY, 13))
    assert admin.client.get("/admin/puzzle?q=today").location == f"/admin{path(TODAY)}"
    assert admin.client.get(f"/admin/puzzle/{TODAY + 1}").location == f"/admin{path(TODAY + 1)}"


@ONCE
def test_the_latest_guesses_have_their_dates(played, admin):
    times = [time.text for time in admin.open("/admin/latest").soup.select("time")]
    assert times[-1].startswith(f"{short_date(days.date_of(TODAY - 1))} 09:0")


@pytest.mark.parametrize(
    ("value", "label"), [(0, "0"), (8000, "8,000"), (15_000, "15k"), (1_200_000, "1.2M")]
)
def test_an_axis_label_is_short_enough_for_its_margin(value, label):
    assert charts.axis_label(value) == label


def test_a_puzzle_and_a_word_have_pages_of_their_own(played, admin):
    wrong = download(
        admin, admin.open("/admin/puzzle?q=220").soup.find_all("a", string="CSV")[2]["href"]
    )
    assert wrong[1:] == [["crane", "1"], ["moist", "1"]]
    assert admin.client.get("/admin/puzzle/220").location == "/admin/puzzle/2022-01-25"
    assert "25 Jan 2022 sugar 2 3.00" in admin.open("/admin/word?word=SUGAR").text


@ONCE
def test_what_would_spoil_a_current_puzzle_stays_behind_a_click(app, admin, clock):
    set_word(app, TODAY, "fuzzy")
    for _ in range(20):
        Player(app).play("/", "fuzzi", "fuzzy")
    addresses = [each for each in every_path(app, "GET", TODAY) if each.startswith("/admin")]
    addresses += [link["href"] for link in admin.open("/admin").soup.find_all("a", string="CSV")]
    for address in addresses:
        assert "fuzz" not in admin.open(address).html.lower(), address
    assert str(TODAY) not in str(download(admin, "/admin/word?word=fuzzy&csv=puzzles"))
    assert download(admin, "/admin/word?word=fuzzy&csv=turns")[1] == ["1", "0"]
    assert admin.open(f"/admin{path(TODAY)}?csv=openers-1").status == 403

    revealed = admin.open(admin.open("/admin").link("Show spoilers")).text
    assert "fuzzy" in revealed
    assert "fuzzi" in revealed
    clock.move_to(days.ends_at(TODAY))
    later = Player(app)
    later.client.post("/admin/login", data={"password": ADMIN_PASSWORD})
    assert "fuzzy" in later.open("/admin").text


def test_the_raw_log_streams_every_guess_in_cells_safe_for_a_spreadsheet(
    played, admin, monkeypatch
):
    monkeypatch.setattr(queries, "_GAMES_PER_BATCH", 2)
    assert admin.client.get("/admin/guesses.csv").is_streamed
    header, *rows = download(admin, "/admin/guesses.csv")
    guesses = [row[header.index("guess")] for row in rows]
    assert guesses == ["adieu", "sugar", "adieu", "crane", "moist", "sugar", "stare"]
    assert rows[3][header.index("colours")] == "'-YY--"
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)
    yesterday = days.date_of(TODAY) - timedelta(days=1)
    assert len(download(admin, f"/admin/guesses.csv?to={yesterday}")) == 3


@ONCE
def test_the_latest_guesses_refresh_by_htmx(played, admin):
    poller = admin.open("/admin").soup.select_one("[hx-trigger^=every]")
    assert admin.open(poller["hx-get"]).soup.select_one(".row").text == "stare"


@ONCE
def test_a_missing_word_for_today_is_warned_of(app, admin):
    warning = admin.open("/admin").soup.select_one(".problem")
    assert "Today’s official word is missing" in warning.text
    assert warning.a["href"] == "/admin/words"
    for number in (TODAY - 1, TODAY):
        set_word(app, number, "fuzzy")
    assert "Today’s official word is missing" not in admin.open("/admin").text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("from=soon", "must be a date"),
        ("from=2023-01-02&to=2023-01-01", "after it ends"),
        ("hard=1", "yes or no"),
    ],
)
@ONCE
def test_a_bad_filter_is_explained(admin, query, cause):
    page = admin.open(f"/admin?{query}")
    assert (page.status, cause in page.text) == (422, True)
    assert page.link("Back to the dashboard") == "/admin"


def test_the_raw_log_never_gives_a_deleted_players_number_to_another(app, admin, player):
    player.play(SUGAR, "crane")
    player.post("/delete")
    Player(app).play(SUGAR, "crane")
    header, row = download(admin, "/admin/guesses.csv")
    assert (header[1:3], row[1:3]) == (["player", "game"], ["2", "2"])


@ONCE
def test_the_last_backup_is_shown_and_a_failed_one_is_warned_of(make_app, admin, clock, tmp_path):
    assert "Daily backups are off" in admin.open("/admin").text
    (tmp_path / "a file").touch()

    def dashboard_after_a_backup_to(folder):
        site = make_app(backup_dir=str(folder))
        with site.app_context():
            daily_backup.back_up_if_due()
        return Player(site).post("/admin/login", password=ADMIN_PASSWORD).text

    failed = dashboard_after_a_backup_to(tmp_path / "a file")
    assert "The daily backup is overdue" in failed
    assert "Last backup never Last try Can't use" in failed
    clock.shift(timedelta(hours=1))
    made = dashboard_after_a_backup_to(tmp_path / "backups")
    assert f"Last backup {days.date_of(TODAY)} 10:0" in made
    assert "overdue" not in made


@ONCE
def test_every_page_of_the_operators_leads_to_the_others(admin):
    addresses = ["/admin", "/admin/words", "/admin/groups"]
    for address in addresses:
        page = admin.open(address)
        assert [link["href"] for link in page.soup.select(".operator a")] == addresses
        assert page.soup.select_one(".operator [aria-current]")["href"] == address
