"""Reading JSON: the feed's own reply, a list of records, or a map from date or number."""

import json
import re
from collections.abc import Iterator
from typing import Any

from app.answers.importer.cells import HEADINGS, Kind, as_heading, kind_of, names_a_puzzle, tidy
from app.answers.importer.rows import MOST_COLUMNS, Row, pick, read_header
from app.errors import UserError

_BETWEEN_VALUES = re.compile(r"[\s,]*")
_COMMENT = re.compile(r"^[ \t]*(#|//).*", re.MULTILINE)


class _Members(list[tuple[str, Any]]):
    """A JSON object. A dict would hide a date that is given twice."""


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\{|\[\s*([\[\]{"]|$))', _COMMENT.sub("", text)))


def read_rows(text: str) -> Iterator[Row]:
    text = _COMMENT.sub("", text)
    try:
        records = (record for value in _values_in(text) for record in _records_in(value))
        for count, record in enumerate(records, 1):
            yield _row(f"Record {count}", record)
    except json.JSONDecodeError as error:
        raise UserError(f"Line {error.lineno}: this is not valid JSON ({error.msg})") from None
    except RecursionError:
        raise UserError("The JSON is nested too deeply to be a table") from None


def _values_in(text: str) -> Iterator[Any]:
    """Usually one. Replies of the feed that were saved one after another make several."""
    decoder = json.JSONDecoder(object_pairs_hook=_Members, parse_int=str, parse_float=str)
    end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        value, end = decoder.raw_decode(text, gap.end())
        yield value


def _records_in(value: Any) -> Iterator[Any]:
    if not isinstance(value, _Members):
        for item in value if isinstance(value, list) else [value]:
            is_map = isinstance(item, _Members) and _is_map(item)
            yield from _records_in(item) if is_map else [item]
    elif any(_is_word_field(key, member) for key, member in value):
        yield value
    elif _is_map(value):
        yield from (_with_its_key(key, member) for key, member in value)
    else:  # a wrapper, such as {"updated": "2026-12-01", "answers": [...]}
        for _, member in value:
            if isinstance(member, list):
                yield from _records_in(member)


def _is_map(members: _Members) -> bool:
    return any(names_a_puzzle(key) for key, _ in members)


def _is_word_field(key: str, value: Any) -> bool:
    return as_heading(key) in (*HEADINGS["word"], "wordle") and not isinstance(value, list)


def _with_its_key(key: str, value: Any) -> _Members:
    """An entry of a map, as a record. The key yields to a date or number inside the record."""
    record = value if isinstance(value, _Members) else _Members([("word", value)])
    field = "number" if kind_of(key) == Kind.NUMBER else "date"
    has_its_own = any(as_heading(name) in HEADINGS[field] for name, _ in record)
    return record if has_its_own else _Members([(field, key), *record])


def _row(place: str, record: Any) -> Row:
    if isinstance(record, _Members):
        header = read_header(place, [key for key, _ in record[:MOST_COLUMNS]])
        values = [value for _, value in record]
    else:
        header, values = [], record if isinstance(record, list) else [record]
    if len(values) > MOST_COLUMNS:
        raise UserError(f"{place}: there are more than {MOST_COLUMNS} fields")
    return pick(place, [tidy(value) if isinstance(value, str) else "" for value in values], header)
