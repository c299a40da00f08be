"""Setting or correcting one date's word by hand."""

from dataclasses import dataclass

from app.answers.importer import transfer
from app.answers.importer.changes import Changes
from app.answers.importer.rows import Row
from app.answers.importer.table import entry_of
from app.errors import UserError
from app.rules import days
from app.rules.spellings import read_date
from app.rules.words import Word, accepted_words, as_word


@dataclass(frozen=True)
class Correction:
    """A word that the operator typed for a date. It is checked as a table of one row."""

    number: int
    word: Word
    changes: Changes

    @classmethod
    def typed(cls, date: str, word: str) -> "Correction":
        day = days.date_of(number_of_typed(date))
        if as_word(word) is None:
            raise UserError("A word is five letters, A to Z.")
        row = Row(place="The form", word=word, date=day.isoformat(), number="")
        entry = entry_of(row, days.newest_number(days.now()))
        return cls(number=entry.number, word=entry.word, changes=Changes.of([entry]))

    @property
    def warnings(self) -> list[str]:
        """What to confirm first. None of it names the word that the date has now."""
        found = []
        if self.word not in accepted_words():
            found.append(
                f"{self.word.upper()} is not in the word list, so check its spelling. If you keep"
                " it, players can guess it on this date only."
            )
        if self.changes.conflicts:
            found.append(
                "This date already has a different word. Games that have begun keep that word;"
                " new games will get yours."
            )
        return found

    def save(self) -> None:
        transfer.store(self.changes, replace=True)


def number_of_typed(date: str) -> int:
    dates = read_date(date).dates
    if len(dates) != 1:
        raise UserError("Give a date such as 2026-01-25.")
    return days.number_of(dates[0])
