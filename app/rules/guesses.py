"""Which guesses are refused, and why."""

from collections.abc import Sequence

from app.errors import UserError
from app.rules import hard_mode
from app.rules.colours import Row
from app.rules.words import WORD_LENGTH, Word, accepted_words, as_word


class Refusal(UserError):
    """A guess that costs no turn."""


class UnknownWord(Refusal):
    """Five letters that are not an accepted word."""

    def __init__(self, word: Word) -> None:
        super().__init__(f"{word.upper()} is not in the word list")
        self.word = word


def check_guess(text: str, answer: Word, rows: Sequence[Row], *, hard: bool) -> Word:
    """The word to play, or a Refusal. A puzzle's own answer is a word even if no list has it."""
    word = as_word(text)
    if word is None:
        raise Refusal(_why_not_a_word(text.strip()))
    if word not in accepted_words() and word != answer:
        raise UnknownWord(word)
    if hard and (reason := hard_mode.violation(word, rows)):
        raise Refusal(reason)
    return word


def _why_not_a_word(text: str) -> str:
    if text and not (text.isascii() and text.isalpha()):
        return "Use five letters from A to Z"
    problem = "Not enough" if len(text) < WORD_LENGTH else "Too many"
    return f"{problem} letters: a guess has five"
