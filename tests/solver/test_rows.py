import pytest

from app.errors import UserError
from app.rules.colours import Row
from app.solver.rows import check_rows

CRANE = ("crane", "GY---")


def test_case_and_surrounding_spaces_do_not_matter():
    assert check_rows([(" Crane ", "gy--- ")]) == (Row(*CRANE),)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ([("cran", "-----")], "Row 1: A word has five letters"),
        ([CRANE, ("zzzzz", "-----")], "Row 2: ZZZZZ is not in the word list"),
        ([("crane", "GY")], "Row 1: Give five colours"),
        ([("crane", "GYBBB")], "Row 1: Give five colours"),
        ([("crane", "GGGGY")], "Row 1: No word fits these colours for CRANE$"),
        ([CRANE, ("cloud", "-----")], "Row 2: No word fits .* the rows before it"),
        ([("crane", "GGGGG"), CRANE], "Row 2: The game was already won"),
        ([CRANE] * 7, "Row 7: A game has only 6 rows"),
    ],
)
def test_a_bad_row_is_named(typed, message):
    with pytest.raises(UserError, match=message):
        check_rows(typed)
