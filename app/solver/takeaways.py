"""The one turn of a game that mattered most, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.colours import MAX_TURNS
from app.solver.phrases import a_chance, words
from app.solver.turns import Turn

_COSTLY_SKILL = 75  # a quarter of a guess given away
_LONG_ODDS = 0.25


class Takeaway(NamedTuple):
    turn: int  # counting from 1
    headline: str
    why: str


def takeaway(turns: Sequence[Turn]) -> Takeaway:
    """The costliest miss if there was one, or else what decided the game."""
    won = not turns[-1].after
    misses = dict(enumerate(turns[:-1] if won else turns, start=1))
    # A weak opener can be made up for, so it is the story only of a game with no other.
    later = {number: turn for number, turn in misses.items() if number > 1}
    if won:
        found = _costliest(later) or _lucky_strike(turns) or _costliest(misses)
        return found or _sharpest(later or misses)
    return _costliest(later) or _trap(misses) or _unluckiest(misses)


def _costliest(misses: dict[int, Turn]) -> Takeaway | None:
    costly = [number for number, turn in misses.items() if turn.skill < _COSTLY_SKILL]
    if not costly:
        return None
    number = min(costly, key=lambda number: misses[number].skill)
    return _about(number, misses[number], "cost the most", misses[number].reason)


def _lucky_strike(turns: Sequence[Turn]) -> Takeaway | None:
    last = turns[-1]
    chance = last.prospects[0].win_chance
    if chance >= _LONG_ODDS:
        return None
    why = f"With {words(last.before)} left, it had {a_chance(chance)} of being the answer."
    return _about(len(turns), last, "was a lucky strike", why)


def _sharpest(misses: dict[int, Turn]) -> Takeaway:
    number = max(misses, key=lambda number: misses[number].before / misses[number].after)
    turn = misses[number]
    return _about(number, turn, "set up the win", f"{_cut(turn)} {turn.verdict}")


def _trap(misses: dict[int, Turn]) -> Takeaway | None:
    """The turn after which the words were too many for the turns, and fell only one at a time."""
    for number, turn in misses.items():
        rest = [each for later, each in misses.items() if later > number]
        if len(rest) > 1 and all(each.before - each.after == 1 for each in rest):
            why = f"It left {turn.after:,} look-alike words and only {MAX_TURNS - number} turns."
            if rest[0].hard:
                why += " In hard mode they could only be tried one by one."
            return _about(number, turn, "led into a trap", why)
    return None


def _unluckiest(misses: dict[int, Turn]) -> Takeaway:
    number = min(misses, key=lambda number: misses[number].luck.percentile)
    turn = misses[number]
    why = f"{_cut(turn)} {turn.luck.explanation}"
    return _about(number, turn, "was where the game slipped away", why)


def _about(number: int, turn: Turn, what: str, why: str) -> Takeaway:
    return Takeaway(number, f"Turn {number}, {turn.row.word.upper()}, {what}.", why)


def _cut(turn: Turn) -> str:
    return f"It cut {words(turn.before)} down to {turn.after:,}."
