from datetime import date
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.answers import shipped
from app.difficulty import chart
from app.difficulty.levels import par_of
from app.difficulty.progress import Progress, Trend
from app.difficulty.services import Rated
from app.rules import days
from tests.support.brought import bring
from tests.support.moments import TODAY, at, path
from tests.support.player import SUGAR
from tests.support.site import set_word

PROGRESS = "/stats/progress"


def rows(page, table):
    found = page.soup.select(f"{table} tbody tr")
    return [[cell.text for cell in row.select("th, td")] for row in found]


def listed(page, section):
    return [" ".join(item.get_text(" ").split()) for item in page.soup.select(f"{section} li")]


def pars(*words):
    return f"{mean(map(par_of, words)):.2f}"


def progress_of(results):
    """From pairs of a result and a par, one a day."""
    return Progress(
        [
            Rated(entry=None, result=result, par=par, day=day, word=None)
            for day, (result, par) in enumerate(results)
        ]
    )


def test_a_newcomer_is_shown_no_chart(player):
    assert "getting better" not in player.open("/stats").text
    assert "Finish a game" in player.open(PROGRESS).text


def test_the_record_charts_each_month_of_play_with_brought_results(app, player):
    player.win(220, 3)
    player.lose(221)
    bring(app, {0: 2, 1: 7, 12: 5, 13: None})
    words = shipped.history()

    record = player.open("/stats")
    assert "Over 5 games you average 4.8" in record.text
    assert len(record.soup.select(".by-month .yours circle")) == 3
    assert rows(player.open(record.link("Best games")), "#months") == [
        [f"{days.date_of(TODAY):%b %Y}", "2", "5.00", pars("sugar", "whack")],
        ["Jul 2021", "1", "5.00", pars(words[12])],
        ["Jun 2021", "2", "4.50", pars(words[0], words[1])],
    ]


def test_the_chart_follows_the_records_tabs(app, player):
    player.win(220, 3)
    bring(app, {0: 5})

    assert "Over 1 game you average 3.0" in player.open("/stats?scope=archive").text
    assert "Over 1 game you average 5.0" in player.open("/stats?scope=daily").text


def test_replays_and_unfinished_games_are_left_out(app, player):
    player.win(220, 5)
    player.play(f"{SUGAR}/again", "sugar")
    player.play(path(221), "adieu")
    bring(app, {222: 6})
    player.win(222, 1)

    page = player.open(PROGRESS)
    assert "Over 2 games you average 5.5" in page.text
    assert [row[:3] for row in rows(page, "#openers")] == [["crane", "1", "5.00"]]


def test_a_game_keeps_the_par_of_the_word_that_it_was_played_with(app, player):
    player.win(220, 3)
    set_word(app, 220, "mummy")

    assert rows(player.open(PROGRESS), "#months")[0][3] == pars("sugar")


def test_a_daily_game_belongs_to_its_own_month_wherever_it_is_played(player, clock):
    last_of_january = days.number_of(date(2022, 1, 31))
    clock.move_to(at(last_of_january + 1, hour=3))
    player.client.set_cookie("zone", "America/Chicago")
    player.win(last_of_january, 3)

    assert rows(player.open(PROGRESS), "#months")[0][0] == "Jan 2022"


def test_best_games_and_hardest_wins_name_only_the_words_finished_here(app, player):
    for number, word in enumerate(["mummy", "train", "jazzy", "parer", "fuzzy"]):
        set_word(app, number, word)
    player.win(0, 2, "mummy")
    player.win(1, 5, "train")
    player.lose(3)
    bring(app, {2: 5, 4: 7})
    mummy = f"19 Jun 2021 mummy Won in 2 others: about {par_of('mummy')}"
    train = f"20 Jun 2021 train Won in 5 others: about {par_of('train')}"
    jazzy = f"21 Jun 2021 brought result Won in 5 others: about {par_of('jazzy')}"

    page = player.open(PROGRESS)
    assert listed(page, "#best-games") == [mummy, jazzy]
    assert listed(page, "#hardest-wins") == [jazzy, mummy, train]
    assert player.open(page.link("mummy")).words == ["crane", "mummy"]


def test_openers_come_most_used_first_with_games_average_and_cost(player):
    player.play(SUGAR, "adieu", "sugar")
    player.play(path(221), *["adieu"] * 6)
    player.play(path(0), "salet", "crane", "cigar")

    assert rows(player.open(PROGRESS), "#openers") == [
        ["adieu", "2", "4.50", pars("sugar", "whack"), "0.22"],
        ["salet", "1", "3.00", pars("cigar"), "0.00"],
    ]


def test_the_record_says_in_words_that_a_player_is_getting_better(app, player):
    for number in range(20):
        set_word(app, number, "mummy")
    player.play(SUGAR, "crane")
    bring(app, {number: 6 if number < 10 else 3 for number in range(20)})

    assert (
        f"Yes. In your last 10 games you took {par_of('mummy') - 3:.1f} fewer guesses a game than "
        f"regular players. Before that, you took {6 - par_of('mummy'):.1f} more"
    ) in player.open("/stats").text


@pytest.mark.parametrize(
    ("results", "trend"),
    [
        ([(6, 4.0)] * 10 + [(2, 4.0)] * 9, Trend.TOO_EARLY),
        ([(5, 4.0)] * 10 + [(4, 4.0)] * 10, Trend.BETTER),
        ([(4, 4.0)] * 10 + [(5, 4.0)] * 10, Trend.WORSE),
        ([(4, 3.5)] * 10 + [(5, 4.5)] * 10, Trend.STEADY),  # only the puzzles got harder
        ([(4, 4.0)] * 10 + [(4, 4.3)] * 10, Trend.STEADY),  # luck could do that
        ([(4, 4.0)] * 500 + [(4, 4.3)] * 100, Trend.BETTER),
    ],
)
def test_the_trend_allows_for_the_puzzles_and_for_luck(results, trend):
    assert progress_of(results).trend == trend


@given(st.lists(st.tuples(st.integers(1, 7), st.floats(3, 6.6)), min_size=1, max_size=200))
def test_every_month_is_drawn_inside_the_chart_in_order_and_to_scale(results):
    months = progress_of(results).months
    plot = chart.lay_out(months)
    lowest, highest = min(plot.guess_lines), max(plot.guess_lines)

    assert sum(month.games for month in months.values()) == len(results)
    assert [point.across for point in plot.par] == sorted({point.across for point in plot.yours})
    assert all(0 <= place <= 100 for point in plot.yours + plot.par for place in point)
    for point, month in zip(plot.yours, months.values(), strict=True):
        drawn = highest - point.down / 100 * (highest - lowest)
        assert drawn == pytest.approx(month.average, abs=0.01)
