"""Why a guess is suggested, in a player's words."""

from app.rules.colours import fits
from app.rules.words import WORD_LENGTH, Word
from app.solver import everyday, frequency, opening
from app.solver.groups import Split, outcomes
from app.solver.lexicon import everyday_words
from app.solver.options import Method
from app.solver.phrases import a_chance, listed, sentence, words
from app.solver.position import Position
from app.solver.search import Outlook

_WORTH_MENTIONING = 0.01  # a chance of winning


def reason(
    position: Position,
    method: Method,
    guess: Word,
    outlook: Outlook | None,
    leader: Word | None = None,
) -> str:
    """The case for a guess, after a warning if it fits but few players would know it.

    `leader` is the first suggestion, beside which a later one says only how it differs.
    """
    case = _case(position, method, guess, outlook, leader)
    if fits(guess, position.rows) and guess not in everyday_words():
        return f"{guess.upper()} would be an unusual answer. {case}"
    return case


def _case(
    position: Position,
    method: Method,
    guess: Word,
    outlook: Outlook | None,
    leader: Word | None = None,
) -> str:
    """One sentence, by the measure that ranked the guess."""
    could_win = fits(guess, position.rows)
    if could_win and len(position.possible) == 1:
        return "The only word that fits."
    if method == Method.FREQUENCY:
        times = frequency.score(position, guess)
        return f"{listed(dict.fromkeys(guess))} turn up {times:,} times in the words that fit."
    if method == Method.OPENING and guess == opening.next_useful_word(position):
        return f"Next in the three-word routine: it tries {listed(guess)}."

    view = everyday.view_of(position) if method == Method.EVERYDAY else position
    split = Split.of(outcomes(view.lexicon, guess, view.contenders))
    if could_win and not split.win_chance and (split.size <= 2 or position.turns_left <= 1):
        return "It fits, but it is a long shot."
    if split.size == 1:
        return "The only likely word left." if len(position.likely) == 1 else "The likeliest word."
    if position.turns_left <= 1:
        return sentence(_chance(split))
    if method == Method.EVERYDAY:
        case = _in_plain_words(position, guess, leader)
    elif split.most_left == 1:
        case = _tells_apart(split)
    else:
        case = _looking_ahead(split, outlook) if outlook else _narrowing(split)
    return sentence(_chance(split) if split.win_chance >= _WORTH_MENTIONING else "", case)


def _chance(split: Split) -> str:
    if split.win_chance > 0.6:
        return "very probably the answer" if split.win_chance > 0.9 else "probably the answer"
    return f"{a_chance(split.win_chance)} of winning now"


def _in_plain_words(position: Position, guess: Word, leader: Word | None) -> str:
    """The new letters, and what they leave of the words that the player was told of."""
    split = Split.of(outcomes(position.lexicon, guess, position.contenders))
    does = _what_it_tries(position, guess, leader)
    if split.most_left <= 1:
        return f"{does}, and leaves one word at most"
    if split.expected_left < 2:
        return f"{does}, and leaves {split.most_left:,} words at most"
    return f"{does}, and leaves about {words(split.expected_left)}"


def _what_it_tries(position: Position, guess: Word, leader: Word | None) -> str:
    new, leaders = (
        [letter for letter in dict.fromkeys(word) if letter in position.untried_letters]
        for word in (guess, leader or "")
    )
    if not new:
        return "it moves letters that you know"
    if leader is None or guess == leader:
        return "it tries five new letters" if len(new) == WORD_LENGTH else f"it tries {listed(new)}"
    added = [letter for letter in new if letter not in leaders]
    dropped = [letter for letter in leaders if letter not in new]
    if added and dropped:
        return f"it swaps {listed(dropped)} for {listed(added)}"
    if added or dropped:
        return f"it adds {listed(added)}" if added else f"it leaves out {listed(dropped)}"
    return f"it has the same new letters as {leader.upper()}"


def _tells_apart(split: Split) -> str:
    if split.size == 2:
        return "if it misses, the other word is next"
    return f"it tells all {split.size} words in the running apart, ready for your next guess"


def _looking_ahead(split: Split, outlook: Outlook) -> str:
    risk = f", with a {max(outlook.risk, 0.001):.1%} risk of losing" if outlook.risk else ""
    return (
        f"it splits {split.size:,} words into {len(split.groups)} groups: "
        f"expect {outlook.guesses:.2f} guesses to finish, counting this one{risk}"
    )


def _narrowing(split: Split) -> str:
    return (
        f"it splits {split.size:,} words into {len(split.groups)} groups: "
        f"expect about {max(round(split.expected_left), 1):,} to be left, "
        f"and {split.most_left:,} at worst"
    )
