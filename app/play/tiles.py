"""A scored word as HTML. Every guess draws them all, and a template is slow at so many scraps."""

from functools import cache

from markupsafe import Markup, escape

from app.rules.colours import STATES, Colours
from app.rules.words import Word


def scored(word: Word, colours: Colours) -> Markup:
    """A row of tiles. Screen readers get one sentence in their place."""
    tiles, states = zip(*map(_tile, word, colours), strict=True)
    spoken = f"{escape(word.upper())}: {', '.join(states)}"
    about = f'data-word="{escape(word)}" translate="no" role="img" aria-label="{spoken}"'
    return Markup(f'<div class="row" {about}>{"".join(tiles)}</div>')


@cache
def _tile(letter: str, colour: str) -> tuple[str, str]:
    """Its HTML and its spoken form, both escaped."""
    state = STATES[colour]
    html = f'<b class="tile" data-state="{state}">{escape(letter)}</b>'
    return html, f"{escape(letter.upper())} {state}"
