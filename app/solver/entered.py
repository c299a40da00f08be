"""A game typed in from somewhere else: advice while it lasts, and a review once it is over."""

from collections.abc import Sequence
from typing import NamedTuple

from app.errors import UserError
from app.rules.colours import ALL_CORRECT, MAX_TURNS, Row, score
from app.rules.words import Word, as_word
from app.solver.advice import Advice, advise
from app.solver.options import Method
from app.solver.review import Review, review
from app.solver.rows import check_rows, check_word


class TypedRow(NamedTuple):
    word: str
    colours: str


class EnteredGame(NamedTuple):
    rows: Sequence[TypedRow]
    answer: str = ""  # needed only for the review of a lost game
    method: Method = Method.EVERYDAY
    hard: bool = False
    hard_turns: int | None = None  # if hard mode was dropped along the way

    @property
    def is_won(self) -> bool:
        return bool(self.rows) and self.rows[-1].colours.strip().upper() == ALL_CORRECT

    @property
    def is_lost(self) -> bool:
        return len(self.rows) == MAX_TURNS and not self.is_won


class Finding(NamedTuple):
    """Either advice, or a review with the answer that it is about."""

    advice: Advice | None = None
    review: Review | None = None
    answer: Word | None = None


def look_at(game: EnteredGame) -> Finding:
    """What the solver has to say, or a UserError that names the first thing wrong."""
    if game.answer.strip() and (game.is_won or game.is_lost):
        answer = _check_answer(game.answer)
        rows = _check_against(answer, game.rows)
    else:
        rows = check_rows(game.rows)
        if not game.is_won:
            return Finding(advice=advise(rows, game.method, game.hard))
        answer = rows[-1].word
    return Finding(
        review=review(rows, answer, game.hard, hard_turns=game.hard_turns), answer=answer
    )


def _check_answer(text: str) -> Word:
    """Any five letters will do: a puzzle's own answer is a word even if no list has it."""
    if (answer := as_word(text)) is None:
        raise UserError("The answer has five letters from A to Z")
    return answer


def _check_against(answer: Word, typed: Sequence[TypedRow]) -> tuple[Row, ...]:
    rows: list[Row] = []
    for number, (text, colours) in enumerate(typed, start=1):
        try:
            if number > MAX_TURNS or (rows and rows[-1].word == answer):
                raise UserError("The game was already over on the row before")
            word = answer if as_word(text) == answer else check_word(text)
            if colours.strip().upper() != score(word, answer):
                raise UserError(
                    f"{word.upper()} gets other colours if the answer is {answer.upper()}"
                )
        except UserError as error:
            raise UserError(f"Row {number}: {error}") from None
        rows.append(Row(word, score(word, answer)))
    return tuple(rows)
