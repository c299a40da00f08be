"""The hint between a count and a word: what the words left share, and which letters to try.

Like all advice it is worked out from the colours alone. It never spells out a whole word.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.rules import hard_mode
from app.rules.colours import Row
from app.rules.words import WORD_LENGTH, Word
from app.solver.lexicon import load
from app.solver.options import LexiconName
from app.solver.phrases import listed
from app.solver.position import Position

UNKNOWN = "_"

_LETTERS_OFFERED = 5
_VOWELS = frozenset("aeiou")
_VOWEL_COUNTS = (
    "no vowel",
    "one vowel",
    "two vowels",
    "three vowels",
    "four vowels",
    "five vowels",
)
_PLACES = ("first", "second", "third", "fourth", "last")


class UntriedLetter(NamedTuple):
    letter: str
    words: int  # how many of the words left have it


@dataclass(frozen=True)
class Clues:
    """All but the counts describe the likely words, or every word that fits if none is likely."""

    likely: int
    possible: int
    pattern: str  # the letters that they all have in the same place, such as "_atch"
    facts: tuple[str, ...]  # sentences
    letters: tuple[UntriedLetter, ...]  # the one that comes nearest to halving the words first


def clues(rows: Sequence[Row], lexicon: LexiconName = LexiconName.OFFICIAL) -> Clues:
    """What can be said of the words that fit the rows, short of naming one."""
    position = Position.of(load(lexicon), rows)
    left = position.lexicon.named(position.likely if len(position.likely) else position.possible)
    # Words come likeliest first, so of two letters with the same count the likelier leads.
    untried = Counter(
        letter
        for word in left
        for letter in dict.fromkeys(word)
        if letter in position.untried_letters
    )
    pattern = _pattern(left, rows)
    if len(left) > 1:
        everywhere = [c for c in untried if untried[c] == len(left) and c not in pattern]
        facts = tuple(_shared_facts(left, pattern, everywhere))
    else:
        facts = tuple(fact for word in left for fact in _facts_of_one(word))
    return Clues(
        likely=len(position.likely),
        possible=len(position.possible),
        pattern=pattern,
        facts=facts,
        letters=_worth_trying(untried, len(left), pattern),
    )


def _pattern(left: Sequence[Word], rows: Sequence[Row]) -> str:
    """A last word shares all its letters with itself, so it shows only those already green."""
    shared = hard_mode.fixed_letters(rows)
    if len(left) > 1:
        columns = enumerate(zip(*left, strict=True))
        shared = {place: letters[0] for place, letters in columns if len(set(letters)) == 1}
    return "".join(shared.get(place, UNKNOWN) for place in range(WORD_LENGTH))


def _shared_facts(left: Sequence[Word], pattern: str, everywhere: Sequence[str]) -> Iterator[str]:
    def if_most(count: int, claim: str) -> Iterator[str]:
        if 2 * count > len(left):
            yield f"{'All' if count == len(left) else 'Most'} {claim}."

    if everywhere:
        yield f"All have {listed(sorted(everywhere))}."
    open_places = [place for place, letter in enumerate(pattern) if letter == UNKNOWN]
    placings = Counter((word[place], place) for word in left for place in open_places)
    (letter, place), count = placings.most_common(1)[0]
    yield from if_most(count, f"have {letter.upper()} {_PLACES[place]}")
    vowels, count = Counter(map(_vowel_count, left)).most_common(1)[0]
    yield from if_most(count, f"have {vowels}")
    repeating = sum(map(_repeats_a_letter, left))
    yield from if_most(repeating, "repeat a letter")
    yield from if_most(len(left) - repeating, "have five different letters")


def _facts_of_one(word: Word) -> Iterator[str]:
    yield f"It has {_vowel_count(word)}."
    yield "It repeats a letter." if _repeats_a_letter(word) else "It has five different letters."


def _worth_trying(untried: Counter[str], total: int, pattern: str) -> tuple[UntriedLetter, ...]:
    """The letters that best divide the words. Of a last word, one letter, if more are missing."""
    letters = [UntriedLetter(letter, count) for letter, count in untried.items()]
    if total == 1:
        return tuple(sorted(letters)[:1]) if pattern.count(UNKNOWN) > 1 else ()
    dividing = [each for each in letters if each.words < total]
    dividing.sort(key=lambda each: (abs(total - 2 * each.words), -each.words))
    return tuple(dividing[:_LETTERS_OFFERED])


def _vowel_count(word: Word) -> str:
    return _VOWEL_COUNTS[sum(letter in _VOWELS for letter in word)]


def _repeats_a_letter(word: Word) -> bool:
    return len(set(word)) < WORD_LENGTH
