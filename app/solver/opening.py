"""The `opening` method: three fixed words, a probe while one is needed, then the answer."""

from app.rules import hard_mode
from app.rules.words import Word
from app.solver.lab.openings import routine
from app.solver.lab.probes import probe_words
from app.solver.position import Position


def next_word(position: Position) -> Word | None:
    """The routine's next word, while it lasts and the game would take it."""
    if len(position.rows) >= len(routine()):
        return None
    played = {row.word for row in position.rows}
    word = next(word for word in routine() if word not in played)
    return None if position.hard and hard_mode.violation(word, position.rows) else word


def probes(position: Position) -> tuple[Word, ...]:
    """The routine's own words for this turn, to be played if no guess would tell more."""
    fourth, fifth = probe_words()
    return {4: fourth, 5: fifth}.get(len(position.rows) + 1, ())
