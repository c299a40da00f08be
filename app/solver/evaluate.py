"""Measuring a method by playing it against every answer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from app.rules.colours import ALL_CORRECT, MAX_TURNS, Row, score
from app.rules.words import Word
from app.solver import methods, opening
from app.solver.lexicon import load
from app.solver.options import LexiconName, Method
from app.solver.position import Position


@dataclass(frozen=True)
class Evaluation:
    games: int
    total: int  # a game is played to its end, even past the sixth turn
    average: float
    losses: int
    distribution: dict[int, int]  # games by the number of guesses they took

    @classmethod
    def of(cls, lengths: Counter[int]) -> Self:
        """Sum up games, counted by the number of guesses they took."""
        total = sum(length * games for length, games in lengths.items())
        losses = sum(games for length, games in lengths.items() if length > MAX_TURNS)
        games = lengths.total()
        return cls(games, total, total / games, losses, dict(sorted(lengths.items())))


def evaluate(
    answers: Sequence[Word],
    method: Method = Method.BEST,
    *,
    openers: Sequence[Word] = (),
    hard: bool = False,
    lexicon: LexiconName = LexiconName.OFFICIAL,
    report: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Play the openers and then the method's first suggestion, in one game for each answer."""

    def choose(position: Position) -> Word:
        if len(position.rows) < len(openers):
            return openers[len(position.rows)]
        # A fixed opening is measured as published: in full, even a word that advice would skip.
        if method == Method.OPENING and (word := opening.next_word(position)):
            return word
        return methods.rank(position, method)[0]

    lengths = Counter[int]()
    for length in _game_lengths(Position.of(load(lexicon), hard=hard), answers, choose):
        lengths[length] += 1
        report(lengths.total(), len(answers))
    return Evaluation.of(lengths)


def _game_lengths(
    position: Position, answers: Sequence[Word], choose: Callable[[Position], Word]
) -> Iterator[int]:
    """Games that have seen the same colours get the same advice, so they are played together."""
    if not len(position.possible):  # the answers are not in the lexicon, and cannot be found
        yield from [max(len(position.rows), MAX_TURNS) + 1] * len(answers)
        return
    guess = choose(position)
    by_colours = defaultdict(list)
    for answer in answers:
        by_colours[score(guess, answer)].append(answer)
    for colours, alike in by_colours.items():
        if colours == ALL_CORRECT:
            yield from [len(position.rows) + 1] * len(alike)
        else:
            yield from _game_lengths(position.after(Row(guess, colours)), alike, choose)
