import re
from collections import Counter, defaultdict
from random import Random

import pytest

from app.answers import shipped
from app.demo.guessing import POPULAR_OPENERS, Guesser
from app.rules.colours import Row, score
from app.rules.guesses import check_guess
from app.rules.status import status_of
from tests.support.groups import Group
from tests.support.player import SUGAR
from tests.support.site import count, dump, query


def test_simulated_play_is_legal_realistic_and_labelled(app, cli, admin, player):
    printed = cli("demo", "--guesses", 30_000).out
    tables, rows = dump(app), defaultdict(list)
    games = {game.id: game for game in tables["games"]}
    for guess in tables["guesses"]:
        game, earlier = games[guess.game_id], rows[guess.game_id]
        assert (status_of(earlier), guess.turn) == ("playing", len(earlier) + 1)
        assert check_guess(guess.word, game.word, earlier, hard=game.hard)
        assert guess.colours == score(guess.word, game.word)
        earlier.append(Row(guess.word, guess.colours))
    for game in games.values():
        assert (game.status, game.turns) == (status_of(rows[game.id]), len(rows[game.id]))
        assert game.word == shipped.history().get(game.number, shipped.original_word(game.number))

    assert len(tables["guesses"]) == 30_000
    assert len({game.started_at.date() for game in games.values()}) == 730
    assert len(tables["players"]) < len(games) / 5
    assert Counter(each[0].word for each in rows.values()).most_common(1)[0][0] in POPULAR_OPENERS
    assert "daieu" in {refused.word for refused in tables["refused_words"]}
    assert "Simulated data" in admin.open("/admin").text
    assert "includes simulated play" in player.play(SUGAR, "sugar").text

    family, *others = re.findall(r"(/join/\w+)  Simulated", printed)
    table = player.post(family, nickname="Guest")
    assert (len(others), len(table.soup.select(".league tbody tr"))) == (2, 6)
    assert table.soup.select(".race polyline")
    assert "Round 2" in table.text


def test_openers_are_drawn_at_their_published_shares():
    guesser = Guesser([], Random(1))
    drawn = Counter(guesser.opener() for _ in range(100_000))
    percentages = {word: times / 1000 for word, times in drawn.most_common(10)}
    assert percentages == pytest.approx(POPULAR_OPENERS, abs=0.2)


def test_the_same_seed_gives_the_same_play(make_app, cli, environment, new_database):
    def simulate(seed):
        environment.setenv("WORDLE_DATABASE_URL", new_database())
        cli("demo", "--guesses", 300, "--seed", seed)
        return query(make_app(), "SELECT word, made_at FROM guesses ORDER BY id")

    assert simulate(1) == simulate(1) != simulate(2)


@pytest.mark.parametrize("guesses", [1, 7])
def test_the_count_is_exact_however_small(app, cli, guesses):
    cli("demo", "--guesses", guesses)
    assert count(app, "guesses") == guesses


def test_a_database_with_real_games_is_refused_and_left_alone(app, cli, player):
    player.play(SUGAR, "crane")
    before = dump(app)
    assert "holds real games" in cli("demo").failure
    assert dump(app) == before


def test_a_database_with_a_group_and_no_game_is_refused_too(cli, player):
    Group(player)
    assert "holds real games or players" in cli("demo").failure
