import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.answers.shipped import history
from app.rules.colours import fits
from app.rules.words import accepted_words
from app.solver.advice import advise
from app.solver.evaluate import evaluate
from app.solver.lexicon import everyday_words
from app.solver.options import Method
from app.solver.slurs import slurs
from tests.support.rows import rows_for

any_word = st.sampled_from(sorted(accepted_words() - slurs()))
known_word = st.sampled_from(sorted(everyday_words()))


def play_official(*, hard):
    return evaluate([history()[number] for number in range(1989)], Method.EVERYDAY, hard=hard)


def test_it_wins_every_official_puzzle_in_at_most_3_48_guesses_on_average():
    result = play_official(hard=False)
    assert (result.games, result.losses) == (1989, 0)
    assert result.average <= 3.48


def test_in_hard_mode_it_loses_at_most_six():
    assert play_official(hard=True).losses <= 6


def test_everyday_words_are_accepted_and_none_is_a_slur_or_an_oddity():
    assert everyday_words() <= accepted_words() - slurs()
    assert everyday_words().isdisjoint(["torcs", "crost", "salet", "erica", "sorta", "caput"])


@settings(derandomize=True, max_examples=80, deadline=None)
@given(any_word | known_word, st.lists(known_word, max_size=5), st.booleans())
def test_it_offers_known_words_unless_none_fits_and_one_of_them_could_win(answer, guesses, hard):
    rows = rows_for(answer, *(guess for guess in guesses if guess != answer))

    offered = advise(rows, Method.EVERYDAY, hard).suggestions

    assert any(each.could_win for each in offered)
    for each in offered:
        if each.word not in everyday_words():
            assert each.could_win
            assert not any(fits(word, rows) for word in everyday_words())


def test_among_look_alikes_it_offers_probes_and_last_a_word_that_could_win():
    offered = advise(rows_for("watch", "crane", "patch"), Method.EVERYDAY).suggestions
    assert [each.could_win for each in offered] == [False] * 4 + [True]


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("guesses", [(), ("adieu",)])
def test_five_suggestions_do_not_share_one_reason(method, guesses):
    reasons = [each.reason for each in advise(rows_for("sugar", *guesses), method).suggestions]
    assert len(set(reasons)) >= min(len(reasons), 4)


def test_later_suggestions_say_how_they_differ_from_the_first():
    first, second, *_ = advise([], Method.EVERYDAY).suggestions
    assert (first.word, second.word) == ("slate", "crane")
    assert first.reason.startswith("It tries five new letters, and leaves about")
    assert second.reason.startswith("It swaps S, L and T for C, R and N, and leaves about")
