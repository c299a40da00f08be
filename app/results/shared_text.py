"""Finding shared results in a text: `Wordle 1,234 4/6`, and usually a grid."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from app.results.findings import LeftOut, Result, grid_fits, score_of
from app.results.grids import SQUARE, read_grid
from app.results.stamps import NEXT_STAMP
from app.rules import days
from app.rules.colours import ALL_CORRECT, MAX_TURNS
from app.rules.words import WORD_LENGTH

_LONGEST_RESULT = 2_000  # characters, for a long grid as Slack writes it
_SPACE = r"[^\S\n]"
_NUMBER = rf"(?:\d{{1,3}}(?:[,.'’]|{_SPACE})\d{{3}}|\d{{1,5}})"

# Every repeat is bounded, so no text can make this crawl. It begins with the letters that the
# games' names share, since a pattern that begins with a choice of letters is the quickest to find.
_HEADING = re.compile(
    rf"""[dD][lL][eE](?:
        (?<=(?i:wordle))(?<![A-Za-z].{{6}})(?:
            :\s{{0,3}}\#(?P<replayed>{_NUMBER})\s{{1,3}}(?P<date>\d{{4}}-\d\d-\d\d)
                \s{{0,6}}Guesses:\s{{0,3}}(?P<guesses>\d{{1,2}})
          | (?P<original>{_SPACE}\(original\))?:?{_SPACE}{{0,3}}\#?(?P<number>{_NUMBER})(?:
                [^\w\n]{{1,12}}(?P<score>[0-9xX])/6(?![0-9/])(?P<hard>\\?\*)?
              | (?=\s{{0,6}}{SQUARE})
            )
        )
      | (?:(?![dD][lL][eE])[^\n/]){{0,16}}\d{_SPACE}[\dX]{{1,2}}/\d  # another game's score
      | (?<=rdle)(?<!(?i:wordle)){_SPACE}\#?\d  # Quordle and its kin
    )""",
    re.VERBOSE,
)
_FROM_THE_ARCHIVE = re.compile(r"Archive\s[^\n]{0,20}20\d\d\s{0,6}#?$", re.IGNORECASE)
# This site's own caption and link: "25 January 2022 · with hints", then ".../puzzle/2022-01-25".
_CAPTION = re.compile(
    r"\s{0,8}\d{1,2} [A-Z][a-z]{2,8} 20\d\d(?P<notes> · [^\n]{0,120})?"
    r"(?P<link>\s{0,3}<?https?://\S{0,200}/puzzle/)?"
)


class Found(NamedTuple):
    place: int  # where its heading begins in the text
    result: Result | LeftOut


def find_results(text: str) -> Iterator[Found]:
    """Every result and every look-alike, in order. Lines end in a plain line feed."""
    for heading, following in pairwise(chain(_HEADING.finditer(text), [None])):
        assert heading is not None
        place = max(heading.start() - len("wor"), 0)
        end = min(following.start() if following else len(text), heading.end() + _LONGEST_RESULT)
        if stamp := NEXT_STAMP.search(text, heading.end(), end):
            end = stamp.start()
        above = text[max(place - 50, 0) : place]
        yield Found(place, _read(heading, above, text[heading.end() : end]))


def _read(heading: re.Match[str], above: str, body: str) -> Result | LeftOut:
    digits = heading["number"] or heading["replayed"]
    if digits is None:
        return LeftOut.OTHER_GAME
    number = int("".join(filter(str.isdecimal, digits)))
    rows, below = read_grid(body)
    caption = _CAPTION.match(below)
    notes = (caption and caption["notes"]) or ""
    if heading["original"] or "original" in notes:
        return LeftOut.ORIGINAL
    if "replay" in notes.partition("http")[0]:
        return LeftOut.REPLAY

    guesses, won = _stated_score(heading, rows)
    wrong_date = heading["date"] and heading["date"] != str(days.date_of(number))
    if wrong_date or guesses < 1 or (heading["score"] and guesses > MAX_TURNS):
        return LeftOut.UNREADABLE
    if rows and not (grid_fits(rows, guesses, won=won) and len(rows[-1]) == WORD_LENGTH):
        return LeftOut.WRONG_GRID
    from_this_site = notes or (caption and caption["link"])
    later = heading["replayed"] or from_this_site or _FROM_THE_ARCHIVE.search(above)
    return Result(
        number,
        score_of(guesses, won=won),
        daily=not later,
        hard=bool(heading["hard"]),
        assisted="hints" in notes,
        grid=" ".join(rows[:MAX_TURNS]),
    )


def _stated_score(heading: re.Match[str], rows: list[str]) -> tuple[int, bool]:
    """The guesses made, and whether the last was right. With no score, the grid has to say."""
    stated = heading["score"] or heading["guesses"]
    if stated is None:
        won = rows[-1:] == [ALL_CORRECT]
        return (len(rows), True) if won else (MAX_TURNS, False)
    return (MAX_TURNS, False) if stated in "xX" else (int(stated), True)
