"""What a table would add to the known words and change among them, and how to say so."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from app.answers import services, shipped
from app.answers.importer.table import Entry
from app.rules import days
from app.rules.words import Word
from app.web.formats import counted

_MOST_LISTED = 5
_TOO_MANY_FOR_CHANCE = 3
_MOST_LEFT_OUT = 30
_THE_2021_SCHEDULE = (
    "The file follows the 2021 schedule, which the official game left in February 2022. Those are"
    " not the official words, and players already have them as the original edition."
)


@dataclass(frozen=True)
class Changes:
    entries: Sequence[Entry]
    known: Mapping[int, Word]
    now: datetime

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Changes":
        return cls(entries, known=services.known_words(), now=days.now())

    @property
    def added(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.number not in self.known]

    @property
    def replaced(self) -> list[Entry]:
        return [e for e in self.entries if self.known.get(e.number, e.word) != e.word]

    @property
    def conflicts(self) -> list[Entry]:
        """Changes to words that people may have played. Until then a word may change freely."""
        return [entry for entry in self.replaced if days.is_open(entry.number, self.now)]

    @property
    def unchanged(self) -> int:
        return len(self.entries) - len(self.added) - len(self.replaced)

    @property
    def added_early(self) -> int:
        return sum(not days.is_open(entry.number, self.now) for entry in self.added)

    def describe(self, entry: Entry) -> str:
        """One changed word. The site's own is named only once it can spoil nothing."""
        is_over = entry.number < days.oldest_current_number(self.now)
        known = self.known[entry.number].upper() if is_over else "another word"
        puzzle = f"#{entry.number} ({days.date_of(entry.number)})"
        return f"{entry.place}: {puzzle} is {entry.word.upper()} in the file, {known} here"

    def refusal(self) -> str:
        conflicts = self.conflicts
        listed = [self.describe(entry) for entry in conflicts[:_MOST_LISTED]]
        if more := len(conflicts) - len(listed):
            listed.append(f"and {more:,} more")
        differ = counted(len(conflicts), "word differs", "words differ")
        advice = self.doubt() or "See them all with --dry-run; if the file is right, add --replace."
        return (
            f"{differ} from what this site has, so nothing was stored."
            f" {'; '.join(listed)}. {advice}"
        )

    def doubt(self) -> str | None:
        """Why the file is probably not a table of official words, if that shows."""
        news = self.conflicts or self.added

        def most(matches: Callable[[Entry], bool]) -> bool:
            return sum(map(matches, news)) >= max(len(news) / 2, _TOO_MANY_FOR_CHANCE)

        if most(_is_on_schedule) or (self.conflicts and all(map(_is_on_schedule, news))):
            return _THE_2021_SCHEDULE
        if most(lambda entry: entry.word == self.known.get(entry.number - 1)):
            return "The file has its words one day late. The first puzzle is #0, not #1."
        if most(lambda entry: entry.word == self.known.get(entry.number + 1)):
            return "The file has its words one day early."
        return _THE_2021_SCHEDULE if most(_is_ahead_of_schedule) else None


def _is_on_schedule(entry: Entry) -> bool:
    return entry.word == shipped.original_word(entry.number)


def _is_ahead_of_schedule(entry: Entry) -> bool:
    """Later copies of the 2021 schedule leave out some words, which brings the rest forward."""
    return any(entry.word == shipped.original_word(entry.number + n) for n in range(_MOST_LEFT_OUT))
