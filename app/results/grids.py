"""The squares under a result's heading."""

import re
from typing import NamedTuple

from app.rules.colours import ABSENT, ALL_CORRECT, CORRECT, PRESENT, Colours
from app.rules.words import WORD_LENGTH

_COLOURS = {"🟩": CORRECT, "🟧": CORRECT, "🟨": PRESENT, "🟦": PRESENT, "⬛": ABSENT, "⬜": ABSENT}
_AS_SLACK_WRITES = {
    ":large_green_square:": "🟩",
    ":large_orange_square:": "🟧",
    ":large_yellow_square:": "🟨",
    ":large_blue_square:": "🟦",
    ":black_large_square:": "⬛",
    ":white_large_square:": "⬜",
}
SQUARE = f"(?:[{''.join(_COLOURS)}]|{'|'.join(_AS_SLACK_WRITES)})"
_RUN = re.compile("[{0}](?:[{0}]| [{0}])*".format("".join(_COLOURS)))
_TO_COLOURS = str.maketrans({" ": "", **_COLOURS})


class Grid(NamedTuple):
    rows: list[Colours]
    below: str  # the text that follows it


def read_grid(text: str) -> Grid:
    """The grid at the start of a text, if there is one. A row may be followed by other words."""
    text = text.replace("\ufe0f", "")
    if "_square:" in text:
        for name, square in _AS_SLACK_WRITES.items():
            text = text.replace(name, square)
    rows: list[Colours] = []
    end = 0
    for run in _RUN.finditer(text):
        between = text[end : run.start()].split("\n")[1:-1]  # whole lines
        remarks = sum(bool(line.strip()) for line in between)
        complete = bool(rows) and rows[-1] == ALL_CORRECT
        if remarks > (0 if rows else 1) or (between and complete):
            break  # these squares belong to something else
        colours = run[0].translate(_TO_COLOURS)
        if len(colours) % WORD_LENGTH == 0:  # several rows, where line breaks were lost
            rows += [colours[at : at + WORD_LENGTH] for at in range(0, len(colours), WORD_LENGTH)]
        elif complete or remarks:
            break
        elif len(colours) >= WORD_LENGTH - 1:  # a broken row; fewer are a decoration
            return Grid([*rows, colours], "")
        end = run.end()
    return Grid(rows, text[end:])
