"""Looking back over a finished game. Each guess is judged by what its player could know."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from app.rules.colours import ALL_CORRECT, Row, score
from app.rules.words import WORD_LENGTH, Word
from app.solver import methods, search
from app.solver.groups import Group, Split, outcomes
from app.solver.lexicon import OBSCURE_WEIGHT, load
from app.solver.options import LexiconName, Method
from app.solver.position import Position
from app.solver.slurs import slurs, without_slurs

HIDDEN_WORD = "•" * WORD_LENGTH

_VERDICTS = (
    (100, "As good as any guess we could find."),
    (90, "An excellent guess."),
    (75, "A good guess."),
    (50, "A fair guess, with a stronger one on offer."),
    (0, "There was more to be had from this turn."),
)


@dataclass(frozen=True)
class Luck:
    percentile: int  # 50 is neither lucky nor unlucky
    explanation: str


@dataclass(frozen=True)
class Turn:
    row: Row
    before: int  # words left
    after: int  # none after a win
    expected: float  # what `after` comes to on average
    skill: int  # 0 to 100
    verdict: str  # the skill, in words
    luck: Luck
    best: Word | None  # None if nothing that fitted can be shown
    groups: tuple[Group, ...]  # how the guess split the words left, largest first
    landed: int  # which of the groups held the answer


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    skill: int  # the mean of the turns, as is luck
    luck: int
    unusual_answer: bool  # if so every word that fitted is counted, and if not the likely ones
    solver_rows: tuple[Row, ...]  # the solver's own game, with any slur as HIDDEN_WORD
    solver_won: bool


def review(
    rows: Sequence[Row],
    answer: Word,
    hard: bool = False,
    lexicon: LexiconName = LexiconName.OFFICIAL,
) -> Review:
    """Review a game of one to six rows."""
    start = Position.of(load(lexicon), hard=hard)
    unusual = answer not in start.lexicon.named(start.likely)
    positions = accumulate(rows[:-1], Position.after, initial=start)
    turns = tuple(
        _turn(position, row, _split(position, row.word, answer, unusual=unusual))
        for position, row in zip(positions, rows, strict=True)
    )
    solver_rows = _solver_game(start, answer)
    return Review(
        turns=turns,
        skill=round(sum(turn.skill for turn in turns) / len(turns)),
        luck=round(sum(turn.luck.percentile for turn in turns) / len(turns)),
        unusual_answer=unusual,
        solver_rows=solver_rows,
        solver_won=solver_rows[-1].colours == ALL_CORRECT,
    )


def _turn(position: Position, row: Row, split: Split) -> Turn:
    landed = [group.colours for group in split.groups].index(row.colours)
    offered = tuple(methods.cached_rank(position, Method.BEST))
    skill = _skill(position, row, offered)
    return Turn(
        row=row,
        before=split.size,
        after=split.groups[landed].left,
        expected=split.expected_left,
        skill=skill,
        verdict=next(verdict for least, verdict in _VERDICTS if skill >= least),
        luck=_luck(split, split.groups[landed]),
        best=next(iter(without_slurs(offered)), None),
        groups=split.groups,
        landed=landed,
    )


def _split(position: Position, guess: Word, answer: Word, *, unusual: bool) -> Split:
    """How a guess split a field that is wide enough to hold the answer."""
    field = outcomes(position.lexicon, guess, position.possible if unusual else position.likely)
    if not len(position.lexicon.find([answer])):
        field.append((score(guess, answer), OBSCURE_WEIGHT))
    return Split.of(field)


def _skill(position: Position, row: Row, offered: tuple[Word, ...]) -> int:
    """100, less a point per hundredth of a guess given away, scaled by the chance of winning."""
    if not offered:  # the answer is in no list, so we knew of nothing better
        return 100
    best, played = _outlooks(position, offered[0], row.word)
    pace = 1 - max(played.guesses - best.guesses, 0)
    safety = min((1 - played.risk) / (1 - best.risk), 1)
    # Rounded down, so that only a guess that gives nothing away scores 100.
    return max(math.floor(round(100 * pace * safety, 6)), 0)


def _outlooks(position: Position, *guesses: Word) -> list[search.Outlook]:
    """Like with like: the guesses get the same search or, where none can finish, an estimate."""
    efforts = (search.THOROUGH, search.HASTY) if position.rows else ()
    for effort in efforts:
        if searched := search.outlooks(position, guesses, effort):
            return searched
    return [search.rough_outlook(position, guess) for guess in guesses]


def _luck(split: Split, landed: Group) -> Luck:
    """The chance that the guess would have left more words, with ties counting half."""
    worse = sum(group.chance for group in split.groups if group.left > landed.left)
    same = sum(group.chance for group in split.groups if group.left == landed.left)
    better = sum(group.chance for group in split.groups if group.left < landed.left)
    if not worse and not better:
        return Luck(50, "No luck involved: this guess would have done as well against any answer.")
    explanation = (
        f"Of the answers it could have been, {_percent(worse)} would have left you more words "
        f"and {_percent(better)} would have left fewer."
    )
    return Luck(round(100 * (worse + same / 2)), explanation)


def _percent(chance: float) -> str:
    if not chance:
        return "none"
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"{chance:.0%}"


def _solver_game(position: Position, answer: Word) -> tuple[Row, ...]:
    """The solver's rows, until it wins or runs out of turns or of words."""
    while position.turns_left and len(position.possible) and not position.is_won:
        guess = next(iter(methods.cached_rank(position, Method.BEST)))
        position = position.after(Row(guess, score(guess, answer)))
    return tuple(
        row._replace(word=HIDDEN_WORD) if row.word in slurs() else row for row in position.rows
    )
