"""Import and export, for a site that can't reach the feed."""

from collections.abc import Iterator
from typing import BinaryIO

from app.answers import services
from app.answers.importer.changes import Changes
from app.answers.importer.table import DateOrder, read_table
from app.errors import UserError
from app.rules import days

MOST_FILE_BYTES = 2_000_000


def read_changes(file: BinaryIO, order: DateOrder | None) -> Changes:
    content = file.read(MOST_FILE_BYTES + 1)
    if len(content) > MOST_FILE_BYTES:
        raise UserError(f"The file is larger than the limit of {MOST_FILE_BYTES // 10**6} MB")
    return Changes.of(read_table(content, days.newest_number(days.now()), order))


def store(changes: Changes, *, replace: bool) -> None:
    """Store every word, or none. A provisional word that is given again may become final."""
    if changes.conflicts and not replace:
        raise UserError(changes.refusal())
    final = services.final_words()
    unsettled = {e.number: e.word for e in changes.entries if final.get(e.number) != e.word}
    services.store(unsettled, changes.now, replace=replace)


def exported_lines() -> Iterator[str]:
    """The final words, in the format of data/answers.csv."""
    yield "number,date,solution"
    for number, word in services.final_words().items():
        yield f"{number},{days.date_of(number)},{word}"
