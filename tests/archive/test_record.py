import csv

from app.answers.shipped import original_word
from tests.support.moments import TODAY, at, path
from tests.support.player import HTMX, SUGAR, Player
from tests.support.site import set_word


def streaks(player):
    figures = player.open("/stats").figures
    return int(figures["Streak"]), int(figures["Best streak"])


def history(player, query=""):
    return [grid.parent["href"] for grid in player.open(f"/stats?{query}").soup.select("svg.grid")]


def test_finished_first_attempts_count_for_daily_archive_or_both(player):
    player.win(TODAY, turns=2)
    player.win(220, turns=5)
    player.lose(221)
    player.play(f"{path(221)}?attempt=2", "whack")
    player.play(path(222), "crane")
    expected = {
        "all": ["3", "67%", "3.50"],
        "daily": ["1", "100%", "2.00"],
        "archive": ["2", "50%", "5.00"],
    }
    for scope, figures in expected.items():
        page = player.open(f"/stats?scope={scope}")
        assert [page.figures[name] for name in ("Played", "Won", "Average")] == figures
    chart = page.soup.select_one("svg.chart")["aria-label"]
    assert chart == "Guess distribution. 1: 0, 2: 0, 3: 0, 4: 0, 5: 1, 6: 0, X: 1"


def test_a_replay_is_a_new_board_and_the_first_attempt_stays_viewable(player):
    first = player.play(SUGAR, "crane", "sugar")
    replay = player.play(first.link("Play again"), "moist")
    assert (replay.words, "A replay." in replay.text) == (["moist"], True)
    assert player.open(SUGAR).words == ["moist"]
    assert player.open(replay.link("attempt 1")).words == ["crane", "sugar"]
    assert player.open(player.page.link("Play again")).words == ["moist"]
    assert player.open(f"{SUGAR}?attempt=3").status == 404


def test_a_missed_day_filled_in_later_does_not_mend_a_streak(player, clock):
    for number in (300, 301, 302, 304):
        clock.move_to(at(number))
        player.win(number)
    player.win(303)
    assert streaks(player) == (1, 3)


def test_a_game_begun_before_midnight_counts_for_the_earlier_date(app, clock):
    player = Player(app, "America/New_York")
    clock.move_to(at(221, 4, 59))
    player.play("/", "crane")
    clock.move_to(at(221, 5, 1))
    player.guess("sugar")
    player.play("/", "whack")
    assert streaks(player) == (2, 2)


def test_a_stand_in_counts_for_the_streak_and_the_original_by_choice_does_not(app, player):
    player.win(TODAY)
    set_word(app, TODAY, "fuzzy")
    chooser = Player(app)
    chooser.play(f"{path(TODAY)}?edition=original", original_word(TODAY))
    assert (streaks(player), streaks(chooser)) == ((1, 1), (0, 0))


def test_a_replay_does_not_undo_a_loss(player):
    player.lose(TODAY)
    player.play(player.page.link("Play again"), original_word(TODAY))
    assert streaks(player) == (0, 0)


def test_the_history_can_be_filtered_and_paged_and_leads_to_each_board(player):
    for number in range(180, 202):
        player.win(number)
    player.lose(220)
    assert [len(history(player, query)) for query in ("", "page=2", "year=2021")] == [20, 3, 16]
    (lost,) = history(player, "status=lost")
    assert player.open(lost).soup.find(id="share-text").text.startswith("Wordle 220 X/6")


def test_everyone_elses_results_are_shown_after_finishing_and_only_then(app, player):
    Player(app).win(220, turns=2)
    Player(app).play(SUGAR, "crane")
    loser = Player(app)
    loser.lose(220)
    loser.play(f"{SUGAR}?attempt=2", "sugar")

    assert "Everyone else" not in player.play(SUGAR, "crane", "moist").text
    assert player.open(f"{SUGAR}/ending", headers=HTMX).status == 403
    page = player.play(SUGAR, "sugar")
    assert (page.figures["Players"], page.figures["You beat"]) == ("2", "50%")


def test_games_of_another_word_are_never_mixed_in(app, player):
    Player(app).win(TODAY)
    set_word(app, TODAY, "fuzzy")
    assert "Nobody else has finished" in player.win(TODAY, word="fuzzy").text


def test_the_download_has_every_game_and_no_word_of_an_unfinished_one(player):
    player.play(SUGAR, "crane", "sugar")
    player.play(path(221), "moist")
    won, unfinished = csv.DictReader(player.client.get("/stats/history.csv").text.splitlines())
    assert (won["word"], won["guesses"], won["colours"]) == ("sugar", "crane sugar", "'-YY-- GGGGG")
    assert (unfinished["status"], unfinished["word"], unfinished["ended_at"]) == ("playing", "", "")


def test_the_archive_tab_shows_no_daily_streak(player):
    player.win(TODAY)
    assert "Streak" in player.open("/stats?scope=daily").figures
    assert "Streak" not in player.open("/stats?scope=archive").figures


def test_a_stand_ins_crowd_does_not_tell_that_the_official_word_is_the_same(app, player):
    player.play("/", "xylyl")
    set_word(app, TODAY, original_word(TODAY))
    Player(app).win(TODAY)
    assert "Players" not in player.win(TODAY).figures
