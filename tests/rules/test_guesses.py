import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.colours import Row, score
from app.rules.guesses import Refusal, check_guess
from app.rules.words import accepted_words, original_solutions, original_words

solutions = st.sampled_from(original_solutions())


def hard_guess(answer, previous, text):
    return check_guess(text, answer, [Row(previous, score(previous, answer))], hard=True)


def test_the_lists_are_whole():
    sizes = len(accepted_words()), len(original_words()), len(original_solutions())
    assert sizes == (14_855, 12_972, 2_315)
    assert original_words() < accepted_words()


def test_case_and_surrounding_spaces_do_not_matter():
    assert check_guess("  CrAnE\n", "sugar", [], hard=False) == "crane"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Not enough letters"),
        ("cran", "Not enough letters"),
        ("cranes", "Too many letters"),
        ("cr ne", "A to Z"),
        ("crаne", "A to Z"),
        ("\N{KELVIN SIGN}nife", "A to Z"),
        ("cran\0", "A to Z"),
        ("mmmmm", "MMMMM is not in the word list"),
    ],
)
def test_a_refusal_gives_the_first_reason_that_applies(text, reason):
    with pytest.raises(Refusal, match=reason):
        hard_guess("cigar", "crane", text)


@pytest.mark.parametrize(
    ("answer", "previous", "text", "reason"),
    [
        ("cigar", "crane", "moist", "1st letter must be C"),
        ("cigar", "crane", "cloud", "must contain R"),
        ("cynic", "cecum", "candy", "must contain two Cs"),
    ],
)
def test_hard_mode_names_the_hint_that_was_ignored(answer, previous, text, reason):
    with pytest.raises(Refusal, match=reason):
        hard_guess(answer, previous, text)


def test_hard_mode_allows_greys_again_and_a_yellow_that_stays_put():
    assert hard_guess("cigar", "crane", "crate") == "crate"


@given(solutions, solutions)
def test_the_answer_is_always_legal_in_hard_mode(answer, previous):
    assert hard_guess(answer, previous, answer) == answer


def test_an_answer_outside_the_list_is_accepted_for_its_own_puzzle_only():
    assert check_guess("zzyzx", "zzyzx", [], hard=False) == "zzyzx"
    with pytest.raises(Refusal):
        check_guess("zzyzx", "sugar", [], hard=False)
