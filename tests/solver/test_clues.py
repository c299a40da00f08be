import re

from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.colours import fits
from app.rules.words import original_solutions
from app.solver.advice import words_left
from app.solver.clues import clues
from app.solver.options import LexiconName
from tests.support.rows import rows_for

solution = st.sampled_from(sorted(original_solutions()))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(solution, st.lists(solution, min_size=1, max_size=3))
def test_clues_are_true_of_the_words_left_and_never_spell_one_out(answer, guesses):
    rows = rows_for(answer, *(guess for guess in guesses if guess != answer))
    left = [word for word in original_solutions() if fits(word, rows)]

    found = clues(rows, LexiconName.ORIGINAL)

    assert (found.likely, found.possible) == words_left(rows, LexiconName.ORIGINAL)
    assert all(re.fullmatch(found.pattern.replace("_", "."), word) for word in left)
    assert "_" in found.pattern
    for letter, count in found.letters:
        assert all(letter not in row.word for row in rows)
        assert count == sum(letter in word for word in left) > 0


def test_look_alikes_show_their_pattern_and_the_letters_that_part_them():
    found = clues(rows_for("watch", "crane", "patch"))

    assert found.pattern == "_atch"
    assert {each.letter for each in found.letters} == set("wmbl")
    assert found.facts == ("All have one vowel.", "Most have five different letters.")


def test_the_letter_that_halves_the_words_comes_first():
    counts = [each.words for each in clues(rows_for("sugar", "adieu")).letters]
    assert counts == [37, 36, 32, 31, 21]


def test_the_last_missing_letter_of_the_last_word_is_not_given_away():
    found = clues(rows_for("perky", "crane", "jerky"))
    assert (found.likely, found.pattern, found.letters) == (1, "_erky", ())


def test_when_no_word_fits_there_is_nothing_to_say():
    found = clues(rows_for("zzzzz", "fuzzy", "pizza", "zebra", "whizz"))
    assert (found.possible, found.facts, found.letters) == (0, (), ())
