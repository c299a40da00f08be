import pytest

from app.answers.shipped import history
from app.rules.words import original_solutions
from app.solver.evaluate import evaluate
from app.solver.options import LexiconName, Method


def play_original(method, *openers, hard=False):
    return evaluate(
        original_solutions(), method, openers=openers, hard=hard, lexicon=LexiconName.ORIGINAL
    )


@pytest.mark.parametrize("openers", [["salet"], []])
def test_best_reaches_the_proven_optimum_from_salet_which_is_its_own_choice(openers):
    result = play_original(Method.BEST, *openers)

    assert (result.games, result.total, result.losses) == (2315, 7920, 0)
    assert round(result.average, 4) == 3.4212


@pytest.mark.parametrize(
    ("opener", "optimum"),
    [("crate", 7926), ("slate", 7928), ("crane", 7930), ("stare", 7974), ("adieu", 8370)],
)
def test_best_is_within_a_thousandth_of_the_optimum_from_other_openers(opener, optimum):
    result = play_original(Method.BEST, opener)

    assert optimum <= result.total <= optimum * 1.001
    assert result.losses == 0


def test_best_loses_nothing_in_hard_mode_and_is_close_to_the_optimum():
    result = play_original(Method.BEST, "salet", hard=True)

    assert 8122 <= result.total <= 8130
    assert result.losses == 0


@pytest.mark.parametrize("openers", [["salet"], []])
def test_best_wins_every_official_puzzle_in_at_most_3_45_guesses_on_average(openers):
    result = evaluate([history()[number] for number in range(1989)], openers=openers)

    assert (result.games, result.losses) == (1989, 0)
    assert result.average <= 3.45


@pytest.mark.parametrize(("opener", "total"), [("soare", 8020), ("salet", 7946)])
def test_greedy_entropy_gives_its_known_totals_but_for_how_ties_are_broken(opener, total):
    assert play_original(Method.ENTROPY, opener).total == pytest.approx(total, abs=5)


def test_frequency_takes_10475_guesses_and_loses_166_games():
    result = play_original(Method.FREQUENCY)
    assert (result.total, result.losses) == (10475, 166)


def test_the_three_word_routine_takes_9741_guesses_and_never_loses():
    result = play_original(Method.OPENING)
    assert (result.total, result.losses) == (9741, 0)


def test_an_answer_in_no_list_is_a_loss_and_a_repeated_answer_is_played_twice():
    reports = []

    result = evaluate(
        ["zzzzz", "crane", "crane"], openers=["crane"], report=lambda *step: reports.append(step)
    )

    assert (result.distribution, result.losses) == ({1: 2, 7: 1}, 1)
    assert reports == [(1, 3), (2, 3), (3, 3)]
