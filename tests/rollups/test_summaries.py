from datetime import date, timedelta
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.admin import reports
from app.admin.filters import Filters
from app.answers import shipped
from app.rollups import keys, summaries
from app.rules import days
from tests.support.moments import at, path
from tests.support.player import SUGAR, Page
from tests.support.recount import assert_dashboard_equals_log
from tests.support.site import count, query, together

NEW_YEARS_EVE = days.number_of(date(2022, 12, 31))  # so that play crosses a month and a year

maybe = st.sampled_from([None, True, False])
day = st.none() | st.dates(date(2022, 12, 28), date(2023, 2, 5))
filters = st.builds(Filters, day, day, maybe, maybe, maybe, st.booleans())
device = st.integers(0, 3)
game = st.tuples(device, st.integers(0, 2), st.integers(1, 6), st.booleans())
actions = st.one_of(
    st.tuples(st.just("play"), st.lists(game, min_size=1, max_size=4, unique_by=lambda g: g[0])),
    st.tuples(st.just("wait"), st.sampled_from([1, 13, 30, 24 * 7])),
    st.tuples(st.just("merge"), device, device),
    st.tuples(st.sampled_from(["delete", "hard", "easier", "assist"]), device),
    st.tuples(st.just("check"), filters),
)


@pytest.fixture
def app(make_app):
    return make_app(rate_limits="off")


class Site:
    """Four devices, and all that they can do to the log."""

    def __init__(self, app, clock):
        self.app, self.clock, self.devices = app, clock, [app.test_client() for _ in range(4)]
        for device in self.devices:
            device.get("/help")  # for its cookie

    def play(self, games):
        """At the same time as each other, and as a recount."""
        together(self._refresh, *(partial(self._play, *each) for each in games))

    def wait(self, hours):
        self.clock.shift(timedelta(hours=hours))

    def merge(self, one, other):
        page = Page(self.devices[one].post("/devices/code", follow_redirects=True))
        if code := page.soup.select_one(".code"):
            self.devices[other].post("/recover", data={"code": code.text})

    def delete(self, one):
        self.devices[one].post("/delete")

    def hard(self, one):
        self.devices[one].post("/settings", data={"hard_mode": "on"})

    def easier(self, one):
        self.devices[one].post(f"{path(NEW_YEARS_EVE)}/easier")

    def assist(self, one):
        self.devices[one].post(f"{path(NEW_YEARS_EVE)}/suggestions", data={"method": "frequency"})

    def check(self, chosen):
        assert_dashboard_equals_log(self.app, Filters(), chosen)

    def _play(self, one, days_on, guesses, wins):
        number = min(NEW_YEARS_EVE + days_on, days.number_of(days.now().date()))
        client = self.devices[one]
        address, _, attempt = client.get(f"{path(number)}/again").location.partition("?")
        words = ["xylyl"] * (guesses - 1) + [shipped.history()[number] if wins else "xylyl"]
        for word in words:
            assert client.post(f"{address}/guess?{attempt}", data={"guess": word}).status_code < 500

    def _refresh(self):
        with self.app.app_context():
            summaries.refresh(days.now())


@settings(max_examples=30)
@given(st.lists(game, min_size=4, max_size=6), st.lists(actions, min_size=6, max_size=14), filters)
def test_every_figure_equals_a_plain_recount(app, clock, first_games, script, chosen):
    for table in ("players", "summaries", "changed_days"):
        query(app, f"DELETE FROM {table}")
    clock.move_to(at(NEW_YEARS_EVE - 1, 22))
    site = Site(app, clock)
    for each in first_games:
        site.play([each])
        site.wait(5)
    assert count(app, "guesses") >= len(first_games)
    for name, *arguments in [*script, ("check", chosen)]:
        getattr(site, name)(*arguments)
    assert count(app, "changed_days") == 0


@pytest.mark.only_on("sqlite")  # it adds size to the test above, which runs the same SQL on both
def test_two_years_of_simulated_play_equal_a_plain_recount(app, cli, monkeypatch):
    monkeypatch.setattr(days, "now", lambda: at(800))
    cli("demo", "--guesses", 60_000)
    year = Filters(date(2021, 12, 30), date(2023, 2, 1), hard=False, spoilers=True)
    month = Filters(date(2022, 2, 1), date(2022, 2, 28), daily=False, assisted=False)
    recount = assert_dashboard_equals_log(app, Filters(), year, month)

    games = [game for game in recount.all_games if game.number == 700]
    with app.app_context():
        assert len(reports.overview(Filters(), days.now(), None).tables["hardest"].rows) > 100
        puzzle = reports.of_puzzle(700, Filters(), None).tables
        word = reports.of_word("adieu", Filters(spoilers=True), days.now()).tables
    assert puzzle["openers-1"].rows == [pytest.approx(row) for row in recount.openers(games)]
    assert sum(games for _, games in puzzle["distribution-1"].rows) == len(recount.results(games))
    wrong = [w for game in games for w in recount.words[game.id][1:] if w != game.word]
    assert dict(puzzle["wrong-1"].rows) == {each: wrong.count(each) for each in wrong}
    assert word["openers-word"].rows == [pytest.approx(recount.openers(recount.all_games)[0])]


@pytest.mark.parametrize("days_later", [0, 3])
@pytest.mark.parametrize("and_a_second_recount", [False, True])
def test_a_recount_that_is_overtaken_by_a_guess_never_has_the_last_word(
    app, player, clock, monkeypatch, and_a_second_recount, days_later
):
    player.play(SUGAR, "crane")
    clock.shift(timedelta(days=days_later))
    recount = summaries.recount

    def refresh():
        with app.app_context():
            summaries.refresh(days.now())

    def recount_and_be_overtaken(*arguments):
        monkeypatch.setattr(summaries, "recount", recount)
        counted = recount(*arguments)
        together(partial(player.guess, "moist"))
        if and_a_second_recount:
            together(refresh)
        return counted

    monkeypatch.setattr(summaries, "recount", recount_and_be_overtaken)
    refresh()
    assert_dashboard_equals_log(app, Filters())


def test_days_that_are_over_are_counted_without_anyone_looking(app, player, clock):
    player.play(SUGAR, "crane")
    for days_later, still_to_count in ((0, 1), (1, 0)):
        clock.shift(timedelta(days=days_later))
        with app.app_context():
            reports.catch_up()
        assert count(app, "changed_days") == still_to_count


@pytest.mark.parametrize("noticed_by", ["a page", "the server"])
def test_counts_made_while_the_clock_was_ahead_are_made_again(app, player, clock, noticed_by):
    player.play("/", "crane")
    clock.shift(timedelta(days=10))
    assert_dashboard_equals_log(app, Filters())
    clock.shift(timedelta(days=-10))
    player.guess("moist")
    if noticed_by == "the server":
        with app.app_context():
            reports.catch_up()
        clock.shift(timedelta(days=11))
    assert_dashboard_equals_log(app, Filters())


def test_a_player_is_new_on_the_day_of_their_first_game_however_old_their_row(app, player, clock):
    player.play(SUGAR, "crane")
    query(app, "UPDATE players SET created_at = '2022-01-01 00:00:00.000000'")
    clock.shift(timedelta(days=1))
    player.play(path(221), "crane")
    with app.app_context():
        by_day = reports.overview(Filters(), days.now(), None).tables["days"].rows
    assert [(each.new, each.returning) for each in by_day] == [(1, 0), (0, 1)]


def test_keys_are_the_numbers_that_summaries_have_always_stored():
    crane = keys.word_subject("crane")
    assert keys.key(keys.Measure.WORDS, crane, 3, 9) == 5 << 56 | crane << 16 | 3 << 4 | 9
    assert keys.puzzle_subject(220, "crane") == 220 << 24 | crane
    assert keys.PlayerDay(frozenset({0, 7}), is_new=True).bucket == 0b1_1000_0001
    assert [each.bucket for each in keys.PLAYER_DAYS] == list(range(512))
