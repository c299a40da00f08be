"""Import and export, for a site that can't reach the feed."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from app.answers import services
from app.answers.table import DateOrder, read_table
from app.errors import UserError
from app.rules import days

MOST_FILE_BYTES = 2_000_000


class Imported(NamedTuple):
    added: int
    replaced: int
    unchanged: int
    provisional: int  # of those added


def import_table(file: BinaryIO, *, replace: bool, order: DateOrder | None) -> Imported:
    """Store every word of a table, or none."""
    content = file.read(MOST_FILE_BYTES + 1)
    if len(content) > MOST_FILE_BYTES:
        raise UserError(f"The file is larger than the limit of {MOST_FILE_BYTES // 10**6} MB")
    now, known = days.now(), services.final_words()
    entries = read_table(content, days.newest_number(now), order)
    news = [entry for entry in entries if known.get(entry.number) != entry.word]
    changes = [entry for entry in news if entry.number in known]
    if changes and not replace:
        line, number, _ = changes[0]
        raise UserError(
            f"Line {line}: #{number} ({days.date_of(number)}) already has a different word;"
            " add --replace to change it"
        )
    services.store({entry.number: entry.word for entry in news}, now, replace=replace)
    return Imported(
        added=len(news) - len(changes),
        replaced=len(changes),
        unchanged=len(entries) - len(news),
        provisional=sum(not days.is_open(entry.number, now) for entry in news),
    )


def exported_lines() -> Iterator[str]:
    """The final words, in the format of data/answers.csv."""
    yield "number,date,solution"
    for number, word in services.final_words().items():
        yield f"{number},{days.date_of(number)},{word}"
