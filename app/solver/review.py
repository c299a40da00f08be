"""Looking back over a finished game.

The review is told the answer, to count the words that were left and to play its own game. Each
guess is judged without it, by what its player could know.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from app.rules.colours import ALL_CORRECT, Row, fits, score
from app.rules.words import WORD_LENGTH, Word
from app.solver import everyday, methods, remarks, search
from app.solver.groups import Group, Split, outcomes
from app.solver.lexicon import OBSCURE_WEIGHT, everyday_words, load
from app.solver.matrix import Indices
from app.solver.options import LexiconName, Method
from app.solver.position import Position
from app.solver.slurs import slurs, without_slurs
from app.solver.takeaways import Takeaway, takeaway
from app.solver.turns import Luck, NamedWord, Prospect, Turn

HIDDEN_WORD = "•" * WORD_LENGTH

_ALL_NAMED, _LIKELIEST_NAMED = 20, 10  # how many of the words left a turn names


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    skill: int  # the mean of the turns, as is luck
    luck: int
    unusual_answer: bool  # if so every word that fitted is counted, and if not the likely ones
    solver_rows: tuple[Row, ...]  # the solver's own game, with any slur as HIDDEN_WORD
    solver_won: bool
    takeaway: Takeaway | None = None


def review(
    rows: Sequence[Row],
    answer: Word,
    hard: bool = False,
    lexicon: LexiconName = LexiconName.OFFICIAL,
    hard_turns: int | None = None,
) -> Review:
    """Review a game of one to six rows. If it left hard mode, say after how many `hard_turns`."""
    if hard_turns is None:
        hard_turns = len(rows) if hard else 0
    start = Position.of(load(lexicon), hard=hard_turns > 0)
    field = _Field(answer, unusual=answer not in start.lexicon.named(start.likely))
    positions = accumulate(rows[:-1], Position.after, initial=start)
    turns = tuple(
        _turn(replace(position, hard=len(position.rows) < hard_turns), row, field)
        for position, row in zip(positions, rows, strict=True)
    )
    solver_rows = _solver_game(start, answer)
    return Review(
        turns=turns,
        skill=round(sum(turn.skill for turn in turns) / len(turns)),
        luck=round(sum(turn.luck.percentile for turn in turns) / len(turns)),
        unusual_answer=field.unusual,
        solver_rows=solver_rows,
        solver_won=solver_rows[-1].colours == ALL_CORRECT,
        takeaway=takeaway(turns),
    )


class _Field(NamedTuple):
    """The words that a review counts: the likely ones, widened if need be to hold the answer."""

    answer: Word
    unusual: bool

    def split(self, position: Position, guess: Word) -> Split:
        found = outcomes(position.lexicon, guess, self._listed(position))
        unlisted = [(score(guess, word), OBSCURE_WEIGHT) for word in self._unlisted(position)]
        return Split.of(found + unlisted)

    def names(self, position: Position) -> tuple[NamedWord, ...]:
        left = position.lexicon.named(self._listed(position)) + self._unlisted(position)
        shown = without_slurs(left)[: None if len(left) <= _ALL_NAMED else _LIKELIEST_NAMED]
        return tuple(NamedWord(word, word in everyday_words()) for word in shown)

    def _listed(self, position: Position) -> Indices:
        return position.possible if self.unusual else position.likely

    def _unlisted(self, position: Position) -> tuple[Word, ...]:
        return () if len(position.lexicon.find([self.answer])) else (self.answer,)


def _turn(position: Position, row: Row, field: _Field) -> Turn:
    def choice(guess: Word, risk: float) -> remarks.Choice:
        return remarks.Choice(guess, field.split(position, guess), fits(guess, position.rows), risk)

    offered = without_slurs(methods.cached_rank(position, Method.EVERYDAY))
    if offered and offered[0] != row.word:
        ours, theirs = _outlooks(everyday.view_of(position), offered[0], row.word)
        played, best = choice(row.word, theirs.risk), choice(offered[0], ours.risk)
        skill, compared = _skill(theirs, ours), [played, best]
    else:  # it is our own guess, or we knew of none
        skill, compared = 100, [played := choice(row.word, 0)]

    split = played.split
    landed = [group.colours for group in split.groups].index(row.colours)
    rival = compared[-1] if offered else None
    won = row.colours == ALL_CORRECT
    return Turn(
        row=row,
        before=split.size,
        after=split.groups[landed].left,
        expected=split.expected_left,
        skill=skill,
        verdict=remarks.verdict(skill),
        luck=_luck(split, split.groups[landed]),
        best=rival.word if rival else None,
        groups=split.groups,
        landed=landed,
        hard=position.hard,
        words_before=field.names(position),
        words_after=() if won else field.names(position.after(row)),
        prospects=tuple(map(_prospect, compared)),
        reason=remarks.comparison(
            played, rival, skill, last_turn=position.turns_left == 1, won=won
        ),
    )


def _prospect(choice: remarks.Choice) -> Prospect:
    split = choice.split
    return Prospect(choice.word, split.expected_left, split.most_left, split.win_chance)


def _skill(played: search.Outlook, best: search.Outlook) -> int:
    """100, less a point per hundredth of a guess given away, scaled by the chance of winning."""
    pace = 1 - max(played.guesses - best.guesses, 0)
    safety = 1 if played.risk <= best.risk else (1 - played.risk) / (1 - best.risk)
    # Rounded down, so that only a guess that gives nothing away scores 100.
    return max(math.floor(round(100 * pace * safety, 6)), 0)


def _outlooks(position: Position, *guesses: Word) -> list[search.Outlook]:
    """Like with like: the guesses get the same search or, where none can finish, an estimate."""
    if position.rows and (searched := search.outlooks(position, guesses, everyday.EFFORT)):
        return searched
    return [search.rough_outlook(position, guess) for guess in guesses]


def _luck(split: Split, landed: Group) -> Luck:
    """The chance that the guess would have left more words, with ties counting half."""
    if all(group.left == landed.left for group in split.groups):
        return Luck(50, "No luck involved: this guess would have done as well against any answer.")
    worse = sum(group.chance for group in split.groups if group.left > landed.left)
    same = sum(group.chance for group in split.groups if group.left == landed.left)
    percentile = round(100 * (worse + same / 2))
    return Luck(percentile, remarks.luck(split, percentile, won=not landed.left))


def _solver_game(position: Position, answer: Word) -> tuple[Row, ...]:
    """The everyday method's rows, until it wins or runs out of turns or of words."""
    while position.turns_left and len(position.possible) and not position.is_won:
        guess = next(iter(methods.cached_rank(position, Method.EVERYDAY)))
        position = position.after(Row(guess, score(guess, answer)))
    return tuple(
        row._replace(word=HIDDEN_WORD) if row.word in slurs() else row for row in position.rows
    )
