import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules import hard_mode
from app.rules.colours import fits, score
from app.rules.words import accepted_words
from app.solver import methods, opening
from app.solver.advice import advise, words_left
from app.solver.lab import openings, probes
from app.solver.lexicon import everyday_words
from app.solver.options import LexiconName, Method
from app.solver.slurs import slurs
from tests.support.rows import rows_for

any_word = st.sampled_from(sorted(accepted_words()))


def words(advice):
    return [suggestion.word for suggestion in advice.suggestions]


@settings(derandomize=True, max_examples=35, deadline=None)
@given(any_word, st.lists(any_word, min_size=2, max_size=5), st.sampled_from(Method), st.booleans())
def test_advice_is_legal_truthful_and_rules_out_no_word_that_fits(answer, guesses, method, hard):
    rows = rows_for(answer, *guesses)

    advice = advise(rows, method, hard)

    assert advice.possible == sum(fits(word, rows) for word in accepted_words())
    assert words_left(rows) == (advice.likely, advice.possible)
    assert advice.suggestions or advice.note
    assert len(set(words(advice))) == len(words(advice))
    for suggestion in advice.suggestions:
        assert suggestion.word in accepted_words() - slurs()
        assert suggestion.could_win == fits(suggestion.word, rows)
        assert not (hard and hard_mode.violation(suggestion.word, rows))
        assert suggestion.reason.endswith(".")
        assert suggestion.unusual == (suggestion.word not in everyday_words())
        warned = "would be an unusual answer" in suggestion.reason
        assert warned == (suggestion.could_win and suggestion.unusual)


def test_the_same_rows_give_the_same_advice_whatever_is_cached():
    rows = rows_for("joker", "crane")
    first = advise(rows)
    methods.rank_rows.cache_clear()
    advise(rows_for("joker", "crane", "sited"))

    assert advise(rows) == first == pickle.loads(pickle.dumps(first))


def test_the_original_lexicon_counts_its_solutions_as_likely_and_all_its_words_as_possible():
    assert words_left([], LexiconName.ORIGINAL) == (2315, 12972)
    assert words_left([]).possible == 14855


def test_frequency_opens_with_aeros_tied_with_arose_and_soare():
    advice = advise([], Method.FREQUENCY, lexicon=LexiconName.ORIGINAL)

    assert words(advice)[:3] == ["aeros", "arose", "soare"]
    assert all("27,913" in suggestion.reason for suggestion in advice.suggestions[:3])


def test_frequency_groups_its_words_by_repeated_letters_fewest_first():
    repeats = [suggestion.repeats for suggestion in advise([], Method.FREQUENCY).suggestions]
    assert repeats == [0] * 5 + [1] * 3 + [2] * 3 + [3] * 3


def test_the_opening_method_plays_its_three_words_and_then_the_answer():
    played = []
    while "vivid" not in played:
        played.append(words(advise(rows_for("vivid", *played), Method.OPENING))[0])

    assert played == ["shade", "point", "curly", "vivid"]


def test_the_opening_method_passes_over_a_word_that_would_tell_nothing():
    assert words(advise(rows_for("perky", "crane", "jerky"), Method.OPENING))[0] == "perky"
    assert words(advise(rows_for("sugar", "crane", "solar"), Method.OPENING))[0] == "point"


@settings(derandomize=True, max_examples=25, deadline=None)
@given(any_word, st.lists(any_word, min_size=1, max_size=3))
def test_every_probe_of_the_opening_method_tells_two_words_apart(answer, guesses):
    rows = rows_for(answer, *guesses)
    left = [word for word in accepted_words() if fits(word, rows)]

    for each in advise(rows, Method.OPENING).suggestions:
        assert each.could_win or len({score(each.word, word) for word in left}) > 1


def test_the_shipped_routine_is_the_one_that_the_lab_finds():
    assert opening.routine() == openings.routine()
    assert opening.probe_words() == probes.probe_words()


def test_the_opening_method_probes_when_many_words_are_left():
    top = advise(rows_for("boxer", "shade", "point", "curly"), Method.OPENING).suggestions[0]
    assert not top.could_win


def test_with_two_turns_left_best_offers_a_guess_that_tells_every_word_apart():
    rows = rows_for("match", "catch", "hatch", "fuzzy", "fuzzy")

    top = advise(rows, lexicon=LexiconName.ORIGINAL).suggestions[0]

    assert not top.could_win
    assert top.reason.startswith("It tells all 5 words in the running apart")


@pytest.mark.parametrize("method", Method)
def test_on_the_last_turn_every_suggestion_could_win(method):
    advice = advise(rows_for("match", "catch", *["fuzzy"] * 4), method)
    assert {suggestion.could_win for suggestion in advice.suggestions} == {True}


def test_the_reasons_of_best_give_the_figure_that_it_ranks_by():
    reasons = [each.reason for each in advise(rows_for("sugar", "crane")).suggestions]
    expected = [float(re.search(r"expect (\S+) guesses", reason)[1]) for reason in reasons]

    assert expected == sorted(expected)
    assert 2 < expected[0] < expected[-1] < 3


def test_doing_and_going_are_equally_likely():
    rows = rows_for("doing", "boing", "hying")
    first, second, *_ = advise(rows, lexicon=LexiconName.ORIGINAL).suggestions

    assert (first.word, second.word) == ("doing", "going")
    assert first.reason == second.reason
    assert "1 in 2 chance" in first.reason


def test_an_unusual_word_is_offered_once_no_common_one_fits():
    advice = advise(rows_for("qajaq", "qanat", "rajah"))

    assert (advice.likely, words(advice)) == (0, ["qajaq"])
    assert "No common word" in advice.note


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize(
    ("rows", "possible", "note"),
    [
        (rows_for("zzzzz", "fuzzy", "pizza", "zebra", "whizz"), 0, "No word in our list fits"),
        (rows_for("crane", "crane"), 1, "Solved"),
        (rows_for("crane", *["crank", "crate"] * 3), 1, "no turns left"),
        (rows_for("squaw", "squat", "squad", "squab"), 1, "offensive"),
    ],
)
def test_advice_says_why_it_has_no_word_to_show(method, rows, possible, note):
    advice = advise(rows, method)

    assert (advice.possible, advice.suggestions) == (possible, ())
    assert note in advice.note
