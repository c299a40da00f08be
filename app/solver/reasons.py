"""Why a guess is suggested, in a player's words."""

from app.rules.colours import fits
from app.rules.words import Word
from app.solver import frequency, opening
from app.solver.groups import Split, outcomes
from app.solver.options import Method
from app.solver.position import Position


def reason(position: Position, method: Method, guess: Word) -> str:
    """A sentence or two that make the case for a guess."""
    could_win = fits(guess, position.rows)
    if could_win and len(position.possible) == 1:
        return "The only word that fits."
    if method == Method.FREQUENCY:
        times = frequency.score(position, guess)
        return f"{_letters(guess)} turn up {times:,} times in the words that fit."
    if method == Method.OPENING and guess == opening.next_word(position):
        return f"Next in the three-word routine: it tries {_letters(guess)}."
    split = Split.of(outcomes(position.lexicon, guess, position.contenders))
    if could_win and not split.win_chance and (split.size <= 2 or position.turns_left <= 1):
        return "A long shot: it fits, but it is an unusual word."
    if split.size == 1:
        return "The only likely word left."
    if position.turns_left <= 1:
        return _chance(split)
    worth_saying = split.win_chance >= 0.01
    return f"{_chance(split)} {_narrowing(split)}" if worth_saying else _narrowing(split)


def _letters(word: Word) -> str:
    *others, last = dict.fromkeys(word.upper())
    return f"{', '.join(others)} and {last}" if others else last


def _chance(split: Split) -> str:
    if split.win_chance > 0.6:
        return "Very probably the answer." if split.win_chance > 0.9 else "Probably the answer."
    return f"About a 1 in {round(1 / split.win_chance):,} chance of winning now."


def _narrowing(split: Split) -> str:
    if split.size == 2:
        return "If it misses, the other word is next."
    if split.most_left == 1:
        return f"It tells all {split.size} words in the running apart, ready for your next guess."
    return (
        f"It splits the {split.size:,} words in the running into {len(split.groups)} groups: "
        f"expect about {max(round(split.expected_left), 1):,} to be left, "
        f"and {split.most_left:,} at worst."
    )
