"""Help during a game. It is given rows of colours, and nothing else about the puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.colours import Row, fits
from app.rules.words import Word
from app.solver import frequency, methods
from app.solver.lexicon import everyday_words, load
from app.solver.options import LexiconName, Method
from app.solver.position import Position
from app.solver.reasons import reason
from app.solver.slurs import without_slurs


class WordsLeft(NamedTuple):
    """How many words fit the rows."""

    likely: int
    possible: int  # the likely ones included


@dataclass(frozen=True)
class Suggestion:
    word: Word
    could_win: bool  # if not, it only narrows the field
    repeats: int  # repeated letters, by which the frequency method groups its words
    reason: str
    unusual: bool = False  # few players would know it, or expect it as an answer


@dataclass(frozen=True)
class Advice:
    likely: int
    possible: int
    suggestions: tuple[Suggestion, ...]  # best first
    note: str | None  # always there when the suggestions are not


def words_left(rows: Sequence[Row], lexicon: LexiconName = LexiconName.OFFICIAL) -> WordsLeft:
    """The counts alone, which give no word away."""
    position = Position.of(load(lexicon), rows)
    return WordsLeft(len(position.likely), len(position.possible))


def advise(
    rows: Sequence[Row],
    method: Method = Method.BEST,
    hard: bool = False,
    lexicon: LexiconName = LexiconName.OFFICIAL,
) -> Advice:
    """The counts, and the top guesses by a method."""
    position = Position.of(load(lexicon), rows, hard=hard)
    ranking = methods.cached_rank(position, method) if position.turns_left > 0 else {}
    shown = without_slurs(ranking)
    suggestions = tuple(
        Suggestion(
            word,
            could_win=fits(word, rows),
            repeats=frequency.repeats(word),
            reason=reason(position, method, word, ranking[word], leader=shown[0]),
            unusual=word not in everyday_words(),
        )
        for word in shown
    )
    return Advice(len(position.likely), len(position.possible), suggestions, _note(position))


def _note(position: Position) -> str | None:
    if position.is_won:
        return "Solved: there is nothing left to guess."
    if position.turns_left <= 0:
        return "There are no turns left."
    if not len(position.possible):
        return "No word in our list fits these colours."
    if position.lexicon.is_slur[position.possible].all():
        return "All that fits is offensive, so we don’t show it."
    if position.lexicon.is_slur[position.contenders].all():
        return "The likeliest word that fits is offensive, so we don’t show it."
    if not len(position.likely):
        return "No common word fits, so the answer is an unusual one."
    return None
