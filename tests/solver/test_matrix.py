import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.colours import score
from app.solver import splits
from app.solver.lexicon import load
from app.solver.matrix import COLOURS, ColourMatrix
from app.solver.options import LexiconName

quickly = settings(derandomize=True, max_examples=60, deadline=None)
repetitive_words = st.text("abcz", min_size=5, max_size=5)


@quickly
@given(st.lists(repetitive_words, min_size=1, max_size=12), repetitive_words)
def test_the_matrix_colours_repeated_letters_as_the_rules_do(words, outsider):
    matrix, everything = ColourMatrix(words), np.arange(len(words))

    cells = [[COLOURS[code] for code in row] for row in matrix.cells(everything, everything)]
    column = [COLOURS[code] for code in matrix.column(outsider, everything)]

    assert cells == [[score(guess, answer) for guess in words] for answer in words]
    assert column == [score(outsider, answer) for answer in words]


@pytest.mark.parametrize("stride", [1, 7, 500])
def test_blocks_join_up_into_the_columns_asked_for(stride):
    lexicon = load(LexiconName.OFFICIAL)
    answers, guesses = lexicon.everything[::80], lexicon.everything[::stride]

    joined = np.hstack(list(lexicon.matrix.blocks(answers, guesses)))

    assert np.array_equal(joined, lexicon.matrix.cells(answers, guesses))


@pytest.mark.parametrize("answers", [1, 5, 48, 49, 300])
@pytest.mark.parametrize("tiers", [[1], [100, 10, 3]])
def test_every_measure_of_a_split_agrees_with_its_definition(answers, tiers):
    chance = np.random.default_rng(answers)
    codes = chance.choice([0, 1, 17, 80, 241, 242], (answers, 170)).astype(np.uint8)
    weights = np.sort(chance.choice(tiers, answers))[::-1]
    groups = [[weights[column == code] for code in set(column)] for column in codes.T]
    shares = [np.array([group.sum() for group in split]) / weights.sum() for split in groups]

    assert splits.leading_weight(codes, weights).tolist() == [sum(map(max, g)) for g in groups]
    assert splits.information(codes, weights) / splits.BIT == pytest.approx(
        [-(share * np.log2(share)).sum() for share in shares], abs=1e-8
    )
    assert splits.words_left(codes) == pytest.approx(
        [sum(len(group) ** 2 for group in split) / answers for split in groups]
    )


@quickly
@given(st.lists(st.integers(0, 5), max_size=30), st.integers(0, 35))
def test_the_lowest_values_come_out_as_a_stable_sort_would_give_them(values, count):
    expected = sorted(range(len(values)), key=values.__getitem__)[:count]
    assert splits.lowest(np.array(values, dtype=np.int64), count).tolist() == expected
