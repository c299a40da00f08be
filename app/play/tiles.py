"""A scored row's tiles. Every guess draws them all, and a template is slow at so many scraps."""

from functools import cache

from markupsafe import Markup

from app.rules.colours import STATES, Colours
from app.rules.words import Word


def tiles(word: Word, colours: Colours) -> Markup:
    return Markup("".join(map(_tile, word, colours)))


def spoken(word: Word, colours: Colours) -> str:
    """A row as a screen reader should say it."""
    word = word.upper()
    states = (f"{letter} {STATES[colour]}" for letter, colour in zip(word, colours, strict=True))
    return f"{word}: {', '.join(states)}"


@cache
def _tile(letter: str, colour: str) -> Markup:
    return Markup('<b class="tile" data-state="{}">{}</b>').format(STATES[colour], letter)
