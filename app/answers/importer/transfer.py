"""Import and export, for a site that can't reach the feed."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from app.answers import services
from app.answers.importer.table import DateOrder, read_table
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
    now, final = days.now(), services.final_words()
    known = {n: answer.word for n, answer in services.provisional_answers().items()} | final
    entries = read_table(content, days.newest_number(now), order)
    news = [entry for entry in entries if known.get(entry.number) != entry.word]
    changes = [entry for entry in news if entry.number in known]
    # A provisional word may change freely until its date begins and people play it.
    for line, number, _ in changes:
        if days.is_open(number, now) and not replace:
            raise UserError(
                f"Line {line}: #{number} ({days.date_of(number)}) already has a different word;"
                " add --replace to change it"
            )
    unsettled = {number: word for _, number, word in entries if final.get(number) != word}
    services.store(unsettled, now, replace=replace)
    return Imported(
        added=len(news) - len(changes),
        replaced=len(changes),
        unchanged=len(entries) - len(news),
        provisional=sum(not days.is_open(n, now) and n not in known for n in unsettled),
    )


def exported_lines() -> Iterator[str]:
    """The final words, in the format of data/answers.csv."""
    yield "number,date,solution"
    for number, word in services.final_words().items():
        yield f"{number},{days.date_of(number)},{word}"
