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


class Figure(NamedTuple):
    kind: str  # as for a column
    definition: str


@dataclass(frozen=True)
class Table:
    """A page and its download both show one of these."""

    name: str
    title: str
    definition: str
    columns: tuple[Column, ...]
    when_empty: str = "Nothing to show yet."
    rows: list[Any] = field(default_factory=list)  # of one kind from app.admin.rows
    part_of: str = ""  # the title that several tables of one kind share

    def of(self, rows: Iterable[object]) -> "Table":
        return replace(self, rows=list(rows))

    def part(self, suffix: object, title: str) -> "Table":
        """One of several tables of this kind on a page."""
        return replace(self, name=f"{self.name}-{suffix}", title=title, part_of=self.title)


_FIRST_ATTEMPTS = "finished first attempts"
_RANK, _WORD, _GAMES = Column("Rank"), Column("Word", "word"), Column("Games")
_PUZZLE, _PERCENT = Column("Puzzle", "puzzle"), Column("Percent", "percent", "Share")
_AVERAGE, _WON = Column("Average", "decimal"), Column("Percent won", "percent", "Won")

# In the order of rows.Headlines.
FIGURES = {
    "Daily players": Figure("count", "Players who began a game on a day, averaged over every day."),
    "New players": Figure("count", "Players whose very first game was in this period."),
    "Games": Figure("count", "Games begun, finished or not, replays included."),
    "Guesses": Figure("count", "Accepted guesses in those games."),
    "Win rate": Figure("percent", f"The share of {_FIRST_ATTEMPTS} that were won."),
    "Average guesses": Figure("decimal", "Guesses per first attempt that was won."),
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
    f" filters. It keeps {refusals.MOST_WORDS:,} words; when it is full, the word refused least"
    " often is dropped.",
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
    when_empty=f"A puzzle is ranked once {MINIMUM_SAMPLE} players have finished it. Within these"
    " dates and filters, none has been finished that often.",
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
    when_empty="Within these dates and filters, nobody has finished a puzzle with this answer.",
)
BROUGHT = Table(
    "brought",
    "Brought from elsewhere",
    "Results that players pasted or uploaded within these dates, and days that they only marked as"
    " played. They are in no other figure here, and the other filters don’t apply to them.",
    (Column("Brought", "text"), Column("Count")),
)
LATEST = Table(
    "latest",
    "Latest guesses",
    "The newest accepted guesses, whatever the filters. Refreshed every ten seconds.",
    (
        Column("Time", "moment", "Played (UTC)"),
        _PUZZLE,
        Column("Turn"),
        Column("Guess", "row"),
        Column("Colours", "hidden"),
    ),
)


def definitions(shown: Iterable[Table]) -> dict[str, str]:
    """What a page's help says, by title. Tables of one kind share an entry."""
    found = {}
    for table in shown:
        found[table.part_of or table.title] = table.definition
        if table.name == HEADLINES.name:
            found |= {name: figure.definition for name, figure in FIGURES.items()}
    return found
