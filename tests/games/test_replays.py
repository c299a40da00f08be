import pytest

from app.games.lookup import MOST_ATTEMPTS
from app.storage.database import writing
from tests.support.player import HTMX, SUGAR
from tests.support.site import repeat_game


def steps_of_a_guess(app, player):
    """The instructions that SQLite runs for a guess, which unlike its time is exact."""
    steps = []
    with app.app_context(), writing() as connection:
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    assert player.send("crane", headers=HTMX).status_code == 200
    return len(steps)


@pytest.mark.only_on("sqlite")
def test_a_guess_costs_the_same_however_often_the_date_was_replayed(app, player):
    player.win(220)
    costs = []
    for attempts in (3, 150):
        repeat_game(app, attempts)
        player.open(f"{SUGAR}/again")
        costs.append(steps_of_a_guess(app, player))
        player.play(SUGAR, "sugar")
    assert 0 < costs[1] <= costs[0]


def test_replays_stop_at_a_stated_limit_and_the_games_stay(app, player):
    player.win(220)
    repeat_game(app, MOST_ATTEMPTS - 1)
    assert player.play(f"{SUGAR}/again", "sugar").words == ["sugar"]
    assert f"can be played {MOST_ATTEMPTS} times" in player.open(f"{SUGAR}/again").text
    assert player.open(f"{SUGAR}?attempt={MOST_ATTEMPTS}").words == ["sugar"]
