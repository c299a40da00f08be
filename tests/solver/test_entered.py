import pytest

from app.errors import UserError
from app.solver.entered import EnteredGame, TypedRow, look_at
from app.solver.review import review
from tests.support.rows import rows_for

MISSES = ["catch", "batch", "hatch", "latch", "match", "patch"]


def entered(answer, guesses, /, **fields):
    typed = [TypedRow(row.word.upper(), row.colours.lower()) for row in rows_for(answer, *guesses)]
    return EnteredGame(typed, **fields)


@pytest.mark.parametrize(
    ("answer", "guesses", "given"),
    [
        ("watch", ["crane", "watch"], ""),
        ("watch", MISSES, " Watch"),
        ("qzqzq", ["quiff", "qzqzq"], "qzqzq"),
    ],
)
def test_a_finished_game_gets_the_review_that_it_would_get_here(answer, guesses, given):
    finding = look_at(entered(answer, guesses, answer=given, hard_turns=1))
    assert finding == (None, review(rows_for(answer, *guesses), answer, hard_turns=1), answer)


@pytest.mark.parametrize(
    ("guesses", "given"), [(MISSES, ""), (["crane"], ""), (["crane"], "watch")]
)
def test_any_other_game_gets_advice(guesses, given):
    finding = look_at(entered("watch", guesses, answer=given))
    assert (finding.review, finding.advice.possible > 0) == (None, True)


@pytest.mark.parametrize(
    ("guesses", "given", "message"),
    [
        (MISSES, "wat", "The answer has five letters"),
        (MISSES, "sugar", "Row 1: CATCH gets other colours if the answer is SUGAR"),
        (["abcde", "watch"], "watch", "Row 1: ABCDE is not in the word list"),
        (["watch", "watch"], "watch", "Row 2: The game was already over"),
        ([*MISSES, "watch"], "watch", "Row 7: The game was already over"),
    ],
)
def test_an_answer_that_the_rows_contradict_is_refused(guesses, given, message):
    with pytest.raises(UserError, match=message):
        look_at(entered("watch", guesses, answer=given))
