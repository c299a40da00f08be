"""Hard mode: every hint revealed has to be used."""

from collections import Counter
from collections.abc import Sequence

from app.rules.colours import ABSENT, CORRECT, Row
from app.rules.words import Word

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


def fixed_letters(rows: Sequence[Row]) -> dict[int, str]:
    """The green letter at each position that has had one."""
    return {
        position: row.word[position]
        for row in rows
        for position, colour in enumerate(row.colours)
        if colour == CORRECT
    }


def required_letters(rows: Sequence[Row]) -> Counter[str]:
    """The most copies of each letter that were coloured in any one row."""
    required: Counter[str] = Counter()
    for row in rows:
        tiles = zip(row.word, row.colours, strict=True)
        required |= Counter(letter for letter, colour in tiles if colour != ABSENT)
    return required


def violation(guess: Word, rows: Sequence[Row]) -> str | None:
    """The first hint that the guess ignores, in words, or None if it is legal."""
    for position, letter in sorted(fixed_letters(rows).items()):
        if guess[position] != letter:
            return f"{ORDINALS[position]} letter must be {letter.upper()}"
    for letter, count in required_letters(rows).items():
        if guess.count(letter) < count:
            wanted = letter.upper() if count == 1 else f"{_COUNTS[count]} {letter.upper()}s"
            return f"Guess must contain {wanted}"
    return None
