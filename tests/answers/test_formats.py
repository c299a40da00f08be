"""Answer tables as people publish them: JSON, Markdown, comments, marks and dates with no year."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.answers.importer.table import read_table
from app.errors import UserError
from app.rules import days

EXPECTED = [(220, "sugar"), (1234, "vinyl")]
REPLIES = [
    '{"id":9,"solution":"sugar","print_date":"2022-01-25","days_since_launch":220}',
    '{"id":8,"solution":"vinyl","print_date":"2024-11-04","editor":"Nobody"}',
]
TABLE = "| Date | Word |\n|---|---|\n| 2022-01-25 | sugar |\n| 2024-11-04 | vinyl |\n"


def read(text):
    return [(entry.number, entry.word) for entry in read_table(text.encode(), 2100)]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(REPLIES),
        "".join(REPLIES),
        f"\ufeff[{','.join(REPLIES)}]",
        '[{"Date": "2022-01-25T00:00:00.000Z", "Word": "SUGAR"},\r\n'
        ' {"puzzleNumber": 1234, "answer": "vinyl", "tags": ["music"], "note": null}]',
        '{"2022-01-25": "sugar", "2024-11-04": "vinyl"}',
        '{"220": "sugar", "1234": "vinyl"}',
        '{"2022-01-25": {"id": 9, "solution": "sugar"}, "1234": {"word": "vinyl"}}',
        '{"updated": "2026-12-01", "answers": [[220, "sugar"], ["vinyl", "2024-11-04"]]}',
        '{"count": 2, "words": {"220": "sugar", "1234": "vinyl"}}',
        '[{"2022-01-25": "sugar"}, {"2024-11-04": "vinyl"}]',
        f"```json\r\n// saved in 2026\r\n{REPLIES[0]}\r\n# and later\r\n{REPLIES[1]}\r\n```",
        "```csv\n220,sugar\n1234,vinyl\n```",
        TABLE,
        TABLE.replace("| 2024", "\n## Later | newer\n| 2024"),
        f"# Answers 2022\n\nEvery word since 2021.\n\n- kept in 1 file\n\n{TABLE}\nLicence: CC0",
        f"| Year | Games |\n|--|--|\n| 2022 | 365 |\n\n{TABLE}",
        "Wordle # | Word\n:-- | --:\n[220](a.md) | **SUGAR**\n\\#1,234 | `vinyl`",
        "| 220 | sugar |\n|-|-|\n| 1234 | vinyl |",
        "## 2022\n|#|Word|\n|-|-|\n|220|sugar|\n## 2024\n|Word|Date|\n|-|-|\n|vinyl|4 Nov 2024|",
        "**Game #220:** SUGAR\n\n**Game #1234**: VINYL",
        "# Words\n\nThese ran in 2022 and later.\n\n- 2022-01-25: sugar\n- Nov 4, 2024 - vinyl",
        "* SUGAR (#220)\n* Wordle 1,234 — Nov 4 — VINYL\n* A list that is updated every day",
        "1. 2022-01-25 sugar\n2. 2024-11-04 vinyl",
        "220. SUGAR\n1234. VINYL",
        "25. Jan 2022 sugar\n4. Nov 2024 vinyl",
        "# a word, then its number, then it's \"date\nSUGAR 220 01/25/22\nVINYL 1234 11/04/24",
        "#comment\n220,sugar # sweet\n# 221,fuzzy\n#2022-01-26,fuzzy\n## 2024\n1234,vinyl",
        "# 220 sugar\n# 1234 vinyl",
        "date,word\n2022-01-25*,sugar*\n2024-11-04,VINYL †",
        "220: sugar[1]\n1234²: vinyl.",
        "Game #220: SUGAR ✅\nGame #1234: VINYL",
        "date,problem #,answer\nJan. 25,220,SUGAR\nNov. 4,1234,VINYL",
        "date;number;word\n25/1;220;sugar\n11/4;1234;vinyl",
        "Jan. 25,220,SUGAR\nNov. 4,1234,VINYL",
        "Jan 25 #220 SUGAR\nNov 4 1234 VINYL",
    ],
)
def test_a_table_reads_the_same_however_it_was_published(text):
    assert read(text) == EXPECTED


def test_one_reply_of_the_feed_is_a_table():
    assert read(REPLIES[0]) == EXPECTED[:1]


def test_a_number_that_looks_like_a_year_is_told_from_one():
    assert read("Nov. 30,1990,slate") == [(1990, "slate")]
    assert read("Dec 31, 2021,whose") == [(195, "whose")]
    assert read("date,number,word\nDec 31,2021,whose") == [(2021, "whose")]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('[\n{"date": "2022-01-25", "word": "sugar"\n', "Line .: this is not valid JSON"),
        (REPLIES[0].replace("220", "221"), "Record 1: #221 contradicts"),
        ('{"220": "sugar", "220": "whack"}', "Record 2: #220 has a different word on record 1"),
        ('{"220": "sugar", "2022-02-30": "whack"}', "Record 2: '2022-02-30' is not a date"),
        ('{"220": null}', "Record 1: there is no word"),
        ('[{"number": 220, "word": "sugar"}, {"number": 221}]', "Record 2: there is no word"),
        ('["cigar", "rebut"]', "Record 1: there is no date or puzzle number"),
        ('{"status": "ERROR", "results": []}', "no rows"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(json.dumps([[1, "rebut"]] * 10_001), "more than 10,000 rows", id="long"),
        pytest.param("\n" * 100_001, "more than 100,000 lines", id="blank"),
        (TABLE + "| 2022-01-26 | whac |", "Line 5: 'whac' is not a word"),
        ("- 220: sugar\n- 221: whac", "Line 2: 'whac' is not a word"),
        ("- 220: sugar\n- 2022-02-30: whack", "Line 2: '2022-02-30' is not a date"),
        ("- 220: sugar\n- whack", "Line 2: there is no date"),
        ("date,word\nJan 25,sugar", "Line 2: Jan 25 has no year"),
        ("date,number,word\nJan 26,220,sugar", "Line 2: #220 is 2022-01-25, which contradicts"),
        ("220,sugar*s", "Line 1: 'sugar.s' is not a word"),
    ],
)
def test_a_fault_is_reported_with_its_place(text, problem):
    with pytest.raises(UserError, match=problem):
        read(text)


LINES = ["- {day}: {word}", "**#{number}** {word}*", "{day:%b} {day.day}\t{number}\t{word}"]
LINES += ['{{"{number}": "{word}"}}', '{{"word": "{word}", "date": "{day:%B %d, %Y}"}}']


@given(
    st.dictionaries(st.integers(0, 2100), st.text("abdeorstw", min_size=5, max_size=5), min_size=1),
    st.sampled_from(LINES),
)
def test_any_words_are_read_back_from_any_format(words, line):
    lines = [line.format(number=n, day=days.date_of(n), word=word) for n, word in words.items()]
    assert read("\n".join(lines)) == list(words.items())


PIECES = ["{", "}", "[", "]", '"word"', '"220"', ":", ",", "- ", "**", "|", "|-|", "\n", "# "]


@given(st.lists(st.sampled_from([*PIECES, "sugar", "220", "Jan 25", " ", "null", "1. "])))
def test_a_jumble_of_formats_is_refused_in_words_or_read_as_valid_entries(pieces):
    try:
        entries = read("".join(pieces))
    except UserError:
        return
    assert all(len(word) == 5 and number >= 0 for number, word in entries)
