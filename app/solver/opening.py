"""The `opening` method: three fixed words, a probe while one is needed, then the answer.

The lab finds these words, and scripts/build_pool.py writes them to data/routine.csv.
"""

from collections.abc import Iterator
from functools import cache

from app.rules import hard_mode
from app.rules.words import Word
from app.solver.groups import Split, outcomes
from app.solver.lexicon import read_table
from app.solver.position import Position


def routine() -> tuple[Word, ...]:
    """The three words to begin with."""
    return _steps()["routine"]


def probe_words() -> tuple[tuple[Word, ...], ...]:
    """The fourth words and the fifth words that go with them."""
    return _steps()["fourth"], _steps()["fifth"]


def next_word(position: Position) -> Word | None:
    """The routine's next word, while it lasts and the game would take it."""
    return _if_legal(next(_unplayed(position), None), position)


def next_useful_word(position: Position) -> Word | None:
    """The same, passing over any word that could neither win nor tell two contenders apart."""
    useful = (word for word in _unplayed(position) if not _split(position, word).tells_nothing)
    return _if_legal(next(useful, None), position)


def probes(position: Position) -> tuple[Word, ...]:
    """The routine's own words for this turn, to be played if no guess would tell more."""
    fourth, fifth = probe_words()
    return {4: fourth, 5: fifth}.get(len(position.rows) + 1, ())


def _unplayed(position: Position) -> Iterator[Word]:
    if len(position.rows) < len(routine()):
        played = {row.word for row in position.rows}
        yield from (word for word in routine() if word not in played)


def _if_legal(word: Word | None, position: Position) -> Word | None:
    return None if word and position.hard and hard_mode.violation(word, position.rows) else word


def _split(position: Position, word: Word) -> Split:
    return Split.of(outcomes(position.lexicon, word, position.contenders))


@cache
def _steps() -> dict[str, tuple[Word, ...]]:
    return {row["step"]: tuple(row["words"].split()) for row in read_table("routine.csv")}
