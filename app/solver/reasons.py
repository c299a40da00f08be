"""Why a guess is suggested, in a player's words."""

from app.rules.colours import fits
from app.rules.words import Word
from app.solver import frequency, opening
from app.solver.groups import Split, outcomes
from app.solver.options import Method
from app.solver.position import Position
from app.solver.search import Outlook


def reason(position: Position, method: Method, guess: Word, outlook: Outlook | None) -> str:
    """A sentence or two that make the case for a guess, by the measure that ranked it."""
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
    if split.most_left == 1:
        case = _tells_apart(split)
    elif outlook:
        case = _looking_ahead(split, outlook)
    elif method == Method.BEST and not position.rows:
        case = "One of the quickest starts, over whole games played out from it."
    else:
        case = _narrowing(split)
    return f"{_chance(split)} {case}" if split.win_chance >= 0.01 else case


def _letters(word: Word) -> str:
    *others, last = dict.fromkeys(word.upper())
    return f"{', '.join(others)} and {last}" if others else last


def _chance(split: Split) -> str:
    if split.win_chance > 0.6:
        return "Very probably the answer." if split.win_chance > 0.9 else "Probably the answer."
    return f"About a 1 in {round(1 / split.win_chance):,} chance of winning now."


def _tells_apart(split: Split) -> str:
    if split.size == 2:
        return "If it misses, the other word is next."
    return f"It tells all {split.size} words in the running apart, ready for your next guess."


def _looking_ahead(split: Split, outlook: Outlook) -> str:
    risk = f", with a {max(outlook.risk, 0.001):.1%} risk of losing" if outlook.risk else ""
    return (
        f"It splits {split.size:,} words into {len(split.groups)} groups: "
        f"expect {outlook.guesses:.2f} guesses to finish, counting this one{risk}."
    )


def _narrowing(split: Split) -> str:
    return (
        f"It splits {split.size:,} words into {len(split.groups)} groups: "
        f"expect about {max(round(split.expected_left), 1):,} to be left, "
        f"and {split.most_left:,} at worst."
    )
