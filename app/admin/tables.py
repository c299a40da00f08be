"""The dashboard's tables: what each is called, what it means, and its columns."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from app.games import refusals

MINIMUM_SAMPLE = 20


class Column(NamedTuple):
    name: str
    kind: str = "count"  # or decimal, percent, text, word, puzzle, moment, row or hidden
    short_name: str = ""  # for the page, where the cells show their unit


@dataclass(frozen=True)
class Table:
    """A page and its download both show one of these."""

    name: str
    title: str
    definition: str
    columns: tuple[Column, ...]
    rows: list[tuple[Any, ...]] = field(default_factory=list)

    def of(self, rows: Iterable[tuple[Any, ...]]) -> "Table":
        return replace(self, rows=list(rows))

    def part(self, suffix: object, title: str) -> "Table":
        """One of several tables of this kind on a page."""
        return replace(self, name=f"{self.name}-{suffix}", title=title)


_FIRST_ATTEMPTS = "finished first attempts"
_RANK, _WORD, _GAMES = Column("Rank"), Column("Word", "word"), Column("Games")
_PUZZLE, _PERCENT = Column("Puzzle", "puzzle"), Column("Percent", "percent", "Share")
_AVERAGE, _WON = Column("Average", "decimal"), Column("Percent won", "percent", "Won")

# Each headline figure, with its kind and its definition.
FIGURES = {
    "Daily players": ("decimal", "Players who began a game on a day, averaged over every day."),
    "New players": ("count", "Players who began a game on the day of their very first."),
    "Games": ("count", "Games begun, finished or not, replays included."),
    "Guesses": ("count", "Accepted guesses in those games."),
    "Win rate": ("percent", f"The share of {_FIRST_ATTEMPTS} that were won."),
    "Average guesses": ("decimal", "Guesses per first attempt that was won."),
}
HEADLINES = Table(
    "headlines",
    "At a glance",
    "The period before has as many days, and ends the day before this one begins.",
    (Column("Figure", "text"), Column("Value", "decimal"), Column("Period before", "decimal")),
)
DAYS = Table(
    "days",
    "Day by day",
    "A game and all its guesses count for the UTC day on which it began. A player counts once a"
    " day, and is new on the day of their very first game.",
    (Column("Date", "text"), Column("New"), Column("Returning"), _GAMES, Column("Guesses")),
)
OPENERS = Table(
    "openers",
    "Starting words",
    "First guesses, and each one's share of all first guesses. The average (guesses per win) and"
    f" the share won are over {_FIRST_ATTEMPTS} that began with the word.",
    (_RANK, _WORD, _GAMES, _PERCENT, _AVERAGE, _WON),
)
TURN = Table(
    "turn",
    "Commonest words at each turn",
    "Accepted guesses at this turn, and each word's share of them.",
    (_WORD, Column("Guesses"), _PERCENT),
)
DISTRIBUTION = Table(
    "distribution",
    "Guess distribution",
    f"How many guesses {_FIRST_ATTEMPTS} took. X is a loss.",
    (Column("Result", "text"), _GAMES),
)
ABANDONED = Table(
    "abandoned",
    "Abandoned games",
    "Unfinished games with no guess for a week, by the turn that was never played.",
    (Column("Turn", "text"), _GAMES),
)
REFUSED = Table(
    "refused",
    "Words most often refused",
    "Five letters that are not in the word list. This counter covers all time and ignores the"
    f" filters. It keeps {refusals.MOST_WORDS:,} words, dropping the rarest.",
    (_WORD, Column("Times")),
)
REPLAYED = Table(
    "replayed",
    "Most replayed puzzles",
    "Games from the archive, plus second and later attempts.",
    (_PUZZLE, _WORD, _GAMES),
)
HARDEST = Table(
    "hardest",
    "Hardest puzzles",
    f"Puzzles with at least {MINIMUM_SAMPLE} {_FIRST_ATTEMPTS}, by their score: the average number"
    " of guesses, with a loss counted as 7.",
    (_PUZZLE, _WORD, _GAMES, Column("Score", "decimal"), _WON),
)
EASIEST = replace(HARDEST, name="easiest", title="Easiest puzzles")
WRONG_GUESSES = Table(
    "wrong",
    "Commonest wrong guesses",
    "Guesses after the first that were not the answer.",
    (_WORD, Column("Guesses")),
)
WORD_TURNS = Table(
    "turns",
    "When it is played",
    "Accepted guesses of this word at each turn.",
    (Column("Turn", "text"), Column("Guesses")),
)
WORD_PUZZLES = replace(
    HARDEST,
    name="puzzles",
    title="As an answer",
    definition=f"Its puzzles, over {_FIRST_ATTEMPTS}. The score counts a loss as 7 guesses.",
)
LATEST = Table(
    "latest",
    "Latest guesses",
    "The newest accepted guesses, whatever the filters. Refreshed every ten seconds.",
    (
        Column("Time", "moment"),
        _PUZZLE,
        Column("Turn"),
        Column("Guess", "row"),
        Column("Colours", "hidden"),
    ),
)
