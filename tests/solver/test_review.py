import pickle
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules import hard_mode
from app.rules.colours import Row, fits, score
from app.rules.words import accepted_words, original_solutions
from app.solver.advice import advise
from app.solver.lexicon import everyday_words
from app.solver.options import LexiconName, Method
from app.solver.review import HIDDEN_WORD, review
from tests.support.rows import rows_for


def look_back(answer, guesses, **options):
    return review(rows_for(answer, *guesses), answer, **options)


@pytest.mark.parametrize(
    ("answer", "guesses", "unusual"),
    [
        ("crane", ["crane"], False),
        ("cigar", ["slate", "round", "cigar"], False),
        ("watch", ["catch", "batch", "hatch", "latch", "match", "patch"], False),
        ("cigar", ["crane"] * 6, False),
        ("qajaq", ["crane", "salty", "kayak", "qajaq"], True),
        ("zzzzz", ["crane", "fuzzy", "pizza", "whizz", "zzzzz"], True),
    ],
)
def test_the_figures_of_any_game_hang_together(answer, guesses, unusual):
    result = look_back(answer, guesses)

    assert result.unusual_answer == unusual
    assert result == pickle.loads(pickle.dumps(result))
    assert all(turn.after == following.before for turn, following in pairwise(result.turns))
    assert (result.turns[-1].after == 0) == (guesses[-1] == answer)
    for turn in result.turns:
        assert turn.groups[turn.landed].colours == turn.row.colours
        assert sum(group.size for group in turn.groups) == turn.before
        assert sum(group.chance for group in turn.groups) == pytest.approx(1)
        assert 0 <= turn.skill <= 100
        assert 0 <= turn.luck.percentile <= 100


def test_expected_words_left_and_luck_follow_from_every_answer_that_could_have_been():
    first = [Row("slate", score("slate", "cigar"))]
    field = [word for word in original_solutions() if fits(word, first)]
    colours = [score("round", word) for word in field]
    left = [colours.count(each) for each in colours]
    actual = left[field.index("cigar")]
    luck = (sum(count > actual for count in left) + left.count(actual) / 2) / len(field)

    turn = look_back("cigar", ["slate", "round", "cigar"], lexicon=LexiconName.ORIGINAL).turns[1]

    assert (turn.before, turn.after) == (len(field), actual)
    assert turn.expected == pytest.approx(sum(left) / len(field))
    assert turn.luck.percentile == round(100 * luck)


def test_a_first_guess_win_is_one_in_2315():
    (turn,) = look_back("crane", ["crane"], lexicon=LexiconName.ORIGINAL).turns

    assert turn.groups[turn.landed].chance == pytest.approx(1 / 2315)
    assert turn.luck.percentile == 100


@pytest.mark.parametrize("hard", [False, True])
def test_the_solvers_own_game_follows_its_advice_and_scores_full_marks(hard):
    rows = look_back("knoll", ["knoll"], hard=hard).solver_rows

    result = review(rows, "knoll", hard)

    assert result.solver_won
    for played, turn in enumerate(result.turns):
        advice = advise(rows[:played], Method.EVERYDAY, hard)
        assert turn.row.word == turn.best == advice.suggestions[0].word
        assert turn.skill == 100
        assert not (hard and hard_mode.violation(turn.row.word, rows[:played]))


def test_equal_guesses_score_equally_whichever_was_right():
    lucky, unlucky = (
        look_back("doing", ["boing", "hying", guess], lexicon=LexiconName.ORIGINAL).turns[2]
        for guess in ("doing", "going")
    )

    assert (lucky.skill, unlucky.skill) == (100, 100)
    assert (lucky.luck.percentile, unlucky.luck.percentile) == (75, 25)


def test_a_weaker_opener_scores_less():
    skills = [look_back("cigar", [opener]).skill for opener in ("slate", "adieu", "qajaq")]
    assert skills[0] > 95 > skills[1] > 50 > skills[2]


def test_a_repeated_word_has_no_luck_and_next_to_no_skill():
    turn = look_back("cigar", ["crane", "crane", "cigar"]).turns[1]

    assert turn.skill < 10
    assert turn.luck.percentile == 50
    assert turn.luck.explanation.startswith("No luck involved")


def test_a_last_guess_that_cannot_win_scores_nothing():
    assert look_back("match", ["catch", *["fuzzy"] * 5]).turns[-1].skill == 0


def test_the_solver_never_names_a_slur_even_when_it_is_the_answer():
    result = look_back("squaw", ["squat", "squad", "squab", "squaw"])

    assert (result.turns[-1].best, result.turns[-1].skill) == (None, 100)
    assert result.solver_rows[-1] == (HIDDEN_WORD, "GGGGG")


def test_a_turn_is_judged_by_the_rules_that_it_was_played_under():
    game = ["crane", "patch", "batch", "album", "watch"]

    dropped, never_hard = look_back("watch", game, hard_turns=3), look_back("watch", game)

    assert [turn.hard for turn in dropped.turns] == [True, True, True, False, False]
    assert dropped.turns[:3] == look_back("watch", game[:3], hard=True).turns
    assert (dropped.turns[2].skill, dropped.turns[2].best[1:]) == (100, "atch")
    assert dropped.turns[3] == never_hard.turns[3]
    assert never_hard.turns[2].skill < 100


def test_a_turn_names_all_the_words_left_when_few_and_the_likeliest_otherwise():
    first, second, _ = look_back("watch", ["crane", "patch", "watch"]).turns

    assert (first.after, len(first.words_after)) == (57, 10)
    assert all(each.everyday for each in first.words_after)
    assert [each.word for each in second.words_after] == [
        "watch",
        "match",
        "batch",
        "hatch",
        "latch",
    ]


@pytest.mark.parametrize(
    ("answer", "guesses", "hard", "headline", "why"),
    [
        ("cigar", "crane crane cigar", False, "Turn 2, CRANE, cost the most.", "nothing new"),
        ("cigar", "slate round cigar", False, "Turn 3, CIGAR, was a lucky strike.", "1 in 18"),
        ("crane", "crane", False, "Turn 1, CRANE, was a lucky strike.", "4,772 words"),
        ("sugar", "adieu mount scary sugar", False, "Turn 3, SCARY, set up the win.", "36 words"),
        ("watch", "catch batch hatch latch match patch", True, "Turn 1, CATCH, led into", "7 look"),
        ("watch", "catch batch hatch latch match patch", False, "cost the most", "BATCH|[HL]ATCH"),
    ],
)
def test_the_takeaway_is_the_turn_that_mattered_and_why(answer, guesses, hard, headline, why):
    found = look_back(answer, guesses.split(), hard=hard).takeaway
    assert headline in found.headline
    assert re.search(why, found.why)


@pytest.mark.parametrize(
    ("answer", "guesses", "reason"),
    [
        ("sugar", "adieu", "On average SLATE leaves 156 words, and ADIEU leaves 256."),
        ("sugar", "slate", "It is the word that we would have played."),
        (
            "perky",
            "crane jerky shade",
            "SHADE did not fit the colours so far, so it could not win.",
        ),
        ("gunny", "snuck donut funny runny", "BUNNY is a more usual kind of answer than RUNNY"),
        ("watch", "crane patch batch watch", "A bold try that paid off."),
        ("perky", "crane jerky perky", "It was the one word left."),
    ],
)
def test_a_turn_says_how_its_guess_compares_with_the_best_everyday_one(answer, guesses, reason):
    assert look_back(answer, guesses.split()).turns[-1].reason.startswith(reason)


def test_a_good_winning_guess_is_not_told_that_another_word_was_our_pick():
    turn = look_back("doing", ["boing", "hying", "doing"]).turns[-1]

    assert turn.best != "doing"
    assert turn.best.upper() not in turn.reason
    assert turn.luck.explanation.endswith("chance of being the answer.")


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.data(), st.sampled_from(sorted(accepted_words())), st.integers(0, 6))
def test_any_finished_game_gets_a_takeaway_and_true_words(data, answer, hard_turns):
    others = st.sampled_from(sorted(everyday_words() - {answer}))
    rows = rows_for(answer, *[*data.draw(st.lists(others, max_size=6)), answer][:6])

    result = review(rows, answer, hard_turns=hard_turns)

    assert rows[result.takeaway.turn - 1].word.upper() in result.takeaway.headline
    for number, turn in enumerate(result.turns, start=1):
        assert all(fits(each.word, rows[:number]) for each in turn.words_after)
        assert turn.prospects[0].word == turn.row.word
        assert turn.reason.endswith(".")
        if turn.best and turn.best not in everyday_words():
            assert fits(turn.best, rows[: number - 1])
