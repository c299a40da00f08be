"""What a review says about a turn, once its figures are known."""

from typing import NamedTuple

from app.rules.words import Word
from app.solver.groups import Split
from app.solver.phrases import a_chance, average

_LUCKY, _UNLUCKY = 70, 30  # percentiles
_EXCELLENT = 90
_CLEARLY_MORE = 1.12  # enough of a gap to survive rounding

_VERDICTS = (
    (100, "A top guess."),
    (_EXCELLENT, "An excellent guess."),
    (75, "A good guess."),
    (50, "A fair guess."),
    (0, "A costly guess."),
)


class Choice(NamedTuple):
    """A guess that was open to the player, and how it would have split the words left."""

    word: Word
    split: Split
    fits: bool  # the colours so far
    risk: float  # of losing the game, with good play after it


def verdict(skill: int) -> str:
    return next(verdict for least, verdict in _VERDICTS if skill >= least)


def comparison(
    played: Choice, best: Choice | None, skill: int, *, last_turn: bool, won: bool
) -> str:
    """Why the best everyday guess was better than the one played, or that it was not."""
    if best is None:
        return "We knew of no other word to suggest."
    if played.split.size == 1 and played.split.win_chance:
        return "It was the one word left."
    if played.word == best.word:
        return "It is the word that we would have played."
    if won:  # nobody who has just won wants to hear of another word
        return (
            "No other word was a clearly better bet."
            if skill >= _EXCELLENT
            else "A bold try that paid off."
        )
    if skill == 100:
        return f"{best.word.upper()} would have done no better."
    return _advantage(played, best, last_turn=last_turn)


def luck(split: Split, percentile: int, *, won: bool) -> str:
    """How the colours fell, for a guess that could have gone more than one way."""
    if won:
        mood = "Lucky" if split.win_chance <= 0.5 else "No surprise"
        return f"{mood}: it had {a_chance(split.win_chance)} of being the answer."
    if split.win_chance >= 0.5:
        return f"Unlucky: it had {a_chance(split.win_chance)} of being the answer."
    if percentile >= _LUCKY:
        return "Lucky: this guess usually leaves more words."
    if percentile <= _UNLUCKY:
        return "Unlucky: this guess usually leaves fewer words."
    return "The colours were neither lucky nor unlucky."


def _advantage(played: Choice, best: Choice, *, last_turn: bool) -> str:
    """The plainest of the ways in which the best guess was ahead."""
    yours, ours = played.word.upper(), best.word.upper()
    likelier = best.split.win_chance > played.split.win_chance
    if not played.fits and best.fits and (last_turn or best.split.size <= 2):
        return f"{yours} did not fit the colours so far, so it could not win. {ours} could."
    if played.split.tells_nothing:
        return f"{yours} could tell nothing new, and {ours} could."
    if likelier and played.fits and (last_turn or best.split.win_chance > 0.5):
        return f"{ours} is a more usual kind of answer than {yours}, so it had the better chance."
    if best.split.most_left == 1 < played.split.most_left:
        return (
            f"{ours} would have left one word at most, "
            f"while {yours} could leave {played.split.most_left:,}."
        )
    if played.risk > best.risk + 0.01:
        return f"{yours} risked running out of turns among similar words. {ours} was safer."
    if played.risk > best.risk and played.split.most_left <= 1:
        return f"{ours} was a little safer, in case the answer was an unusual word."
    if played.split.expected_left > _CLEARLY_MORE * max(best.split.expected_left, 1):
        fewer, more = average(best.split.expected_left), average(played.split.expected_left)
        return f"On average {ours} leaves {fewer} words, and {yours} leaves {more}."
    if likelier and best.split.win_chance >= 0.05:
        odds = f"{ours} had {a_chance(best.split.win_chance)} of winning at once"
        return f"{odds}, and {yours} had {'less' if played.fits else 'none'}."
    return f"Our pick, {ours}, leaves words that are easier to tell apart."
