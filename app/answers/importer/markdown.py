"""Reading Markdown: its tables if it has any, or else its lists. Prose is passed by."""

import re
from collections.abc import Iterator

from app.answers.importer.cells import Kind, is_header, kind_of, names_a_puzzle, tidy
from app.answers.importer.layout import mended
from app.answers.importer.rows import MOST_COLUMNS, Row, pick, read_header
from app.errors import UserError

_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[-|: \t]+")
_HEADING = re.compile(r"#+ |<!--|>")
_ITEM = re.compile(r"[-*+•] |[0-9]{1,4}[.)] |\*\*|__")
_BULLET = re.compile(r"^[-*+•] +(\[[ xX]\] +)?")
_ORDINAL = re.compile(r"[0-9]{1,4}[.)]")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"[*_`\\]|</?[a-z]+ ?/?>")
_BETWEEN_PARTS = re.compile(r"[:;] | [-–—=→|]+>? |[—()]")
_MOST_WORDS_IN_AN_ITEM = 8


def is_markdown(lines: list[str]) -> bool:
    """It has a table, or most of its lines with a figure in them are items of a list."""
    lines = [line.strip() for line in lines]
    with_figures = [line for line in lines if _has_figure(line) and not _HEADING.match(line)]
    items = sum(bool(_ITEM.match(line)) for line in with_figures)
    return any(map(_UNDER_HEADER.fullmatch, lines)) or 2 * items > len(with_figures)


def read_rows(lines: list[str]) -> Iterator[Row]:
    lines = [line.strip() for line in lines]
    rules = [at for at, line in enumerate(lines) if at and _UNDER_HEADER.fullmatch(line)]
    # Where some tables are plainly of answers, any others are about something else.
    headed = [at for at in rules if is_header(_cells(at, lines[at - 1]))]
    for at in headed or rules:
        yield from _table_rows(lines, at)
    if not rules:
        yield from _list_rows(lines)


def _table_rows(lines: list[str], rule_at: int) -> Iterator[Row]:
    top = _cells(rule_at, lines[rule_at - 1])
    header = read_header(f"Line {rule_at}", top) if is_header(top) else []
    if any(map(names_a_puzzle, top)):  # Markdown demands a header, so the first row stood in
        yield pick(f"Line {rule_at}", top, header)
    # Markdown ends a table at a blank line or a heading, but rows below one are meant to count.
    is_framed = lines[rule_at].startswith("|")
    for at in range(rule_at + 1, len(lines)):
        if any(map(_UNDER_HEADER.fullmatch, lines[at : at + 2])):
            return  # the next table's header
        is_row = lines[at].startswith("|") if is_framed else "|" in lines[at]
        if is_row and any(cells := _cells(at + 1, lines[at])):
            yield pick(f"Line {at + 1}", cells, header)


def _cells(line_number: int, line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.removeprefix("|"))
    if len(cells) > MOST_COLUMNS:
        raise UserError(f"Line {line_number}: there are more than {MOST_COLUMNS} columns")
    return [tidy(_plain(cell)) for cell in cells]


def _list_rows(lines: list[str]) -> Iterator[Row]:
    for line_number, line in enumerate(lines, 1):
        if line and not _HEADING.match(line):
            cells = _parts(_plain(_BULLET.sub("", line)))
            if _is_a_row(cells, is_item=bool(_ITEM.match(line))):
                yield pick(f"Line {line_number}", cells, [])


def _parts(item: str) -> list[str]:
    """`Game #1990: SLATE` has two. A list's own numbering counts only where nothing else does."""
    cells: list[str] = []
    for part in _BETWEEN_PARTS.split(item, maxsplit=MOST_COLUMNS):
        words = tidy(part).split()
        cells += mended(words, " ", []) if len(words) <= _MOST_WORDS_IN_AN_ITEM else [part]
    is_numbered = cells and _ORDINAL.fullmatch(cells[0]) and any(map(names_a_puzzle, cells[1:]))
    return cells[1:] if is_numbered else cells


def _is_a_row(cells: list[str], *, is_item: bool) -> bool:
    """A faulty item is a row too, so that it is reported. A sentence is not."""
    kinds = list(map(kind_of, cells))
    is_sound = Kind.WORD in kinds and any(map(names_a_puzzle, cells))
    other_words = sum(len(cell.split()) for cell in cells if kind_of(cell) == Kind.OTHER)
    if not is_item:
        return is_sound and other_words == 0
    return is_sound or (other_words <= 2 and (any(map(_has_figure, cells)) or kinds == [Kind.WORD]))


def _plain(text: str) -> str:
    return _EMPHASIS.sub("", _LINK.sub(r"\1", text))


def _has_figure(text: str) -> bool:
    return bool(re.search("[0-9]", text))
