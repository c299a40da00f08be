from tests.support.moments import path
from tests.support.site import query

CIGAR = path(0)


def first_line(page):
    return page.soup.find(id="share-text").text.splitlines()[0]


def test_hard_mode_is_enforced_and_earns_its_star(player):
    player.post("/settings", hard_mode="on")
    refused = player.play(CIGAR, "crane", "moist")
    assert (refused.status, "1st letter must be C" in refused.text) == (422, True)
    assert first_line(player.guess("crate", "cigar")) == "Wordle 0 3/6*"


def test_the_setting_leaves_begun_games_as_they_are(player):
    player.play(CIGAR, "crane")
    player.post("/settings", hard_mode="on")
    assert first_line(player.play(CIGAR, "moist", "cigar")) == "Wordle 0 3/6"

    player.play(path(220), "crane")
    player.post("/settings")
    assert player.play(path(220), "moist").status == 422


def test_it_can_be_switched_off_for_one_game_alone(player):
    player.post("/settings", hard_mode="on")
    switch = player.play(CIGAR, "crane").soup.select_one("#tools form")["action"]
    assert player.post(switch).soup.select_one("#tools form") is None
    assert first_line(player.guess("moist", "cigar")) == "Wordle 0 3/6"
    assert first_line(player.win(220)) == "Wordle 220 1/6*"


def test_a_finished_game_keeps_its_star(player):
    player.post("/settings", hard_mode="on")
    player.win(0)
    assert first_line(player.post(f"{CIGAR}/easier")) == "Wordle 0 1/6*"


def test_a_game_remembers_how_many_turns_were_played_in_hard_mode(app, player):
    player.post("/settings", hard_mode="on")
    player.play(CIGAR, "crane", "crate")
    for word in ("moist", "lumpy"):
        player.post(f"{CIGAR}/easier")
        player.guess(word)
    assert query(app, "SELECT turns_before_easing FROM games") == [(2,)]
