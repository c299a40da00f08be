"""Checking the rows of a game that was played somewhere else."""

import re
from collections.abc import Sequence

from app.errors import UserError
from app.rules.colours import MAX_TURNS, Row
from app.rules.words import Word, accepted_words, as_word
from app.solver.lexicon import load
from app.solver.options import LexiconName
from app.solver.position import Position

_COLOURS = re.compile(r"[GYgy-]{5}")


def check_word(text: str) -> Word:
    """The accepted word that was typed, or a UserError."""
    word = as_word(text)
    if word is None:
        raise UserError("A word has five letters from A to Z")
    if word not in accepted_words():
        raise UserError(f"{word.upper()} is not in the word list")
    return word


def check_rows(
    typed: Sequence[tuple[str, str]], lexicon: LexiconName = LexiconName.OFFICIAL
) -> tuple[Row, ...]:
    """The rows for pairs of word and colours, or a UserError that names the first bad one."""
    position = Position.of(load(lexicon))
    for number, (word, colours) in enumerate(typed, start=1):
        try:
            position = _play(position, word, colours)
        except UserError as error:
            raise UserError(f"Row {number}: {error}") from None
    return position.rows


def _play(position: Position, word: str, colours: str) -> Position:
    if position.is_won:
        raise UserError("The game was already won on the row before")
    if not position.turns_left:
        raise UserError(f"A game has only {MAX_TURNS} rows")
    guess = check_word(word)
    if not _COLOURS.fullmatch(colours.strip()):
        raise UserError("Give five colours, each G (green), Y (yellow) or - (grey)")
    row = Row(guess, colours.strip().upper())
    after = position.after(row)
    if not len(after.possible):
        fits_alone = len(Position.of(position.lexicon, [row]).possible)
        clash = " as well as the rows before it" if fits_alone else ""
        raise UserError(f"No word fits these colours for {guess.upper()}{clash}")
    return after
