from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.colours import Row, fits, key_colours, score

words = st.text("abcd", min_size=5, max_size=5)  # few letters, so that repeats are the rule


@pytest.mark.parametrize(
    ("answer", "guess", "colours"),
    [
        ("those", "geese", "---GG"),
        ("dread", "added", "YY-YG"),
        ("mania", "india", "-Y-GG"),
        ("heron", "error", "Y-GG-"),
        ("skill", "label", "Y---G"),
    ],
)
def test_exact_matches_use_up_their_letters_first(answer, guess, colours):
    assert score(guess, answer) == colours


@given(words, words)
def test_green_marks_exactly_the_matching_places(guess, answer):
    greens = [colour == "G" for colour in score(guess, answer)]
    assert greens == [mine == wanted for mine, wanted in zip(guess, answer, strict=True)]


@given(words, words)
def test_a_letter_is_coloured_as_often_as_both_words_have_it(guess, answer):
    tiles = zip(guess, score(guess, answer), strict=True)
    coloured = Counter(letter for letter, colour in tiles if colour != "-")
    assert coloured == Counter(guess) & Counter(answer)


@given(words, words)
def test_no_yellow_comes_after_a_grey_of_the_same_letter(guess, answer):
    tiles = list(zip(guess, score(guess, answer), strict=True))
    for place, (letter, colour) in enumerate(tiles):
        assert colour != "Y" or (letter, "-") not in tiles[:place]


def test_a_word_fits_only_if_it_would_give_the_same_colours():
    rows = [Row("geese", "---GG")]
    assert [word for word in ("those", "these", "chose") if fits(word, rows)] == ["those", "chose"]


def test_a_key_keeps_its_best_colour():
    assert key_colours([Row("shows", score("shows", "shake"))])["s"] == "G"
    assert key_colours([Row("shows", "GG---"), Row("trash", "--GYY")])["s"] == "G"
