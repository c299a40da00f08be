import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.answers.importer.table import read_table
from app.errors import UserError
from app.rules import days

EXPECTED = [(220, "sugar"), (1234, "vinyl")]
CLEAN = "number,date,solution\n220,2022-01-25,sugar\n1234,2024-11-04,vinyl\n"


def read(text, encoding="utf-8", order=None):
    return [(entry.number, entry.word) for entry in read_table(text.encode(encoding), 2000, order)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").upper(),
        CLEAN.replace(",", " , ").replace("\n", ",,\n,,,\n\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Wordle answers, 2022 to 2024\nSaved on,2026-12-01\n\n" + CLEAN,
        "Answers\n2022-01-25,sugar\n2024-11-04,vinyl",
        "Words\nsugar;#220\nVINYL;#1,234",
        'Word,Wordle #\nSugar,#220\nVinyl,"#1,234"\n',
        "#220,sugar\n#1,234,vinyl\n",
        "Wordle 220\tsugar\nWordle 1,234\tvinyl\n",
        "220 sugar\n1234 vinyl\n",
        "date,word\nJanuary 25, 2022,sugar\n4 Nov 2024,vinyl\n",
        "Date;Word\n25.01.2022;sugar\n04.11.2024;vinyl\n",
        "1/25/22,sugar\n11/4/24,vinyl\n",
        "date,answer\n44586,sugar\n45600,vinyl\n",
        "id,solution,print_date,editor\n7,sugar,2022-01-25,\n9,vinyl,2024-11-04,Tracy\n",
        "Day,Puzzle,Answer,Notes\nTuesday,220,sugar,sweet\nMonday,1234,vinyl,\n",
        "#,Date,Word\n220,2022-01-25,sugar\n1234,2024-11-04,vinyl",
        "word,number,notes\nsugar,#220\nvinyl,#1,234",
        "number,word,notes\n#220,sugar\n#1,234,vinyl",
        "date,word,notes\nJanuary 25, 2022,sugar\nNov 4, 2024,vinyl",
        "number,date,word\n220,Jan 25, 2022,sugar\n1234,Nov 4, 2024,vinyl",
        "#220 SUGAR\n#1,234 VINYL",
        "January 25th, 2022 SUGAR\nNovember 4, 2024 VINYL",
        "Date,Word of the Day,Editor\n2022-01-25,sugar,\n2024-11-04,vinyl,Tracy",
        "2022-01-25,sugar,a sweet one\n2024-11-04,vinyl,",
        "220,sugar\ndate,word\n2024-11-04,vinyl",  # two files, one after the other
        "# my list\n" + CLEAN + "# the end\n" + CLEAN,
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert read(text) == EXPECTED


TITLES = [
    *("Wordle", "Words", "Words,2026", "Words 2026", "December,2026", "2026 Wordle answers"),
    *("Wordle answers, 2026", "Wordle answers 2026", "My list,,"),
]
BODIES = [
    "2022-01-25,sugar\n2024-11-04,vinyl",
    "220,sugar\n1234,vinyl",
    "220 sugar\n1234 vinyl",
    "sugar;2022-01-25\nvinyl;2024-11-04",
    CLEAN,
]


@pytest.mark.parametrize("body", BODIES)
def test_a_title_is_not_taken_for_a_row(body):
    for title in TITLES:
        assert read(f"{title}\n{body}") == EXPECTED, title


@pytest.mark.parametrize("body", [*BODIES[:2], "sugar,2022-01-25", CLEAN])
def test_a_faulty_first_row_is_not_taken_for_a_title(body):
    for row in (
        *("1 Dec 2026,craness", "31 Nov 2026,crane", "Dec 32, 2026,crane"),
        *("crane,2026-13-01", "19x1,crane", "1991,cran"),
    ):
        with pytest.raises(UserError, match="Line 1: "):
            read(f"{row}\n{body}")


def test_figures_in_neighbouring_columns_are_not_joined():
    assert read("word,number,players\nrebut,1,234") == [(1, "rebut")]
    assert read("number,players,word\n#1,234,rebut") == [(1, "rebut")]


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_will_do(encoding):
    assert read("Réponses\n" + CLEAN, encoding) == EXPECTED


def test_an_ambiguous_date_is_settled_by_its_number_or_by_an_option():
    assert read("288,03/04/2022,fewer") == [(288, "fewer")]
    assert read("03/04/2022,fewer", order="day-first") == [(288, "fewer")]
    assert read("03/04/2022,ahead", order="month-first") == [(258, "ahead")]
    with pytest.raises(UserError, match="Line 2: 01/25/2022 is not a day-first date"):
        read("03/04/2022,fewer\n01/25/2022,sugar", order="day-first")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("date,word\n\n03/04/2022,fewer", "Line 3: 03/04/2022 is ambiguous"),
        ("25/01/2022,sugar\n01/26/2022,whack\n03/04/2022,fewer", "Line 3: .* ambiguous"),
        (CLEAN + "221,2022-01-25,whack", "Line 4: #221 contradicts its date"),
        (CLEAN + "221,2022-01-26,whac", "Line 4: 'whac' is not a word"),
        (CLEAN + "221,2022-01-26,whаck", "Line 4: .* is not a word"),
        (CLEAN + "221,2022-01-26", "Line 4: there is no word"),
        (CLEAN + "#N/A,2022-01-26,whack", "Line 4: '#N/A' is not a puzzle number"),
        (CLEAN + ",,whack", "Line 4: there is no date"),
        (CLEAN + "221,2022-02-30,whack", "Line 4: '2022-02-30' is not a date"),
        (CLEAN + "220,2022-01-25,whack", "Line 4: #220 has a different word on line 2"),
        (CLEAN + '221,"2022-01-26,whack\n222,2022-01-27,mount\n', "Line 4: a quotation mark"),
        ("2022-01-25,sug4r\n2022-01-26,whack", "Line 1: 'sug4r' is not a word"),
        ("2022-02-30,sugar\n2022-01-26,whack", "Line 1: '2022-02-30' is not a date"),
        ("2022-01-25\n2022-01-26,whack", "Line 1: there is no word"),
        ("220,2022-02-30,sugar", "Line 1: '2022-02-30' is not a date"),
        ("2022-01-25,sugar,sweet", "Line 1: can't tell the columns apart"),
        ("1991,\n220,sugar", "Line 1: there is no word"),
        ("Saved,2026-12-01\n" + CLEAN, "Line 1: this could be a title or a row"),
        ("date,word,date,word\n2022-01-25,sugar,2022-01-26,whack", "Line 1: two columns"),
        ("Day #,Date,Word\n221,2022-01-25,sugar", "Line 2: #221 contradicts"),
        ("Number,Release date,Answer\n221,2022-01-25,sugar", "Line 2: #221 contradicts"),
        ("2020-01-25,sugar", "Line 1: .* before the first puzzle"),
        ("2062-01-25,sugar", "Line 1: .* more than a year away"),
        ("1,a\n2,b\n3,c\n4,d\n5,e", "Line 1: .*; Line 2: .*; Line 3: .*; and 2 more$"),
        ("1,234," * 51, "Line 1: there are more than 100 columns"),
        pytest.param("220,sugar\n" * 10_001, "Line 10001: .* more than 10,000 rows", id="long"),
        ("PK\x03\x04", "not a text file"),
        ("date,word\n", "no rows"),
        ("", "no rows"),
    ],
)
def test_a_fault_is_reported_with_its_line(text, problem):
    with pytest.raises(UserError, match=problem):
        read(text)


@given(
    st.dictionaries(st.integers(0, 2000), st.text("abdeorstw", min_size=5, max_size=5), min_size=1),
    st.permutations(["number", "date", "word"]),
    st.sampled_from(",;\t"),
    st.sampled_from(["%Y-%m-%d", "%B %d, %Y", "%d %b %Y", "%d/%m/%Y"]),
    st.sampled_from(["{}", "#{:,}"]),
    st.booleans(),
)
def test_whatever_a_spreadsheet_writes_is_read_back(
    words, order, delimiter, dates, numbers, header
):
    file = io.StringIO()
    writer = csv.DictWriter(file, order, delimiter=delimiter)
    if header:
        writer.writeheader()
    for number, word in words.items():
        day = days.date_of(number).strftime(dates)
        writer.writerow({"number": numbers.format(number), "date": day, "word": word})
    assert read(file.getvalue()) == list(words.items())


@given(st.binary(max_size=60) | st.text('0129-/#,;"\n aword', max_size=60).map(str.encode))
def test_junk_is_refused_in_words_or_read_as_valid_entries(content):
    try:
        entries = read_table(content, 2000)
    except UserError:
        return
    assert all(len(entry.word) == 5 and entry.number >= 0 for entry in entries)
