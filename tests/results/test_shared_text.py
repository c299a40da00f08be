import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import UserError
from app.results.files import read_file
from app.results.findings import LeftOut, Result
from app.rules import days
from tests.support.chats import rows_for, shared

NEWEST = 2015
GRID = "⬛🟨⬛⬛⬛\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩"
COLOURS = "-Y--- Y-G-- GGGGG"


def read(text):
    (sender,) = read_file(text.encode(), NEWEST).senders.values()
    return list(sender.results.values()), dict(sender.left_out)


@pytest.mark.parametrize(
    "heading",
    [
        *(f"Wordle 1{mark}234 4/6" for mark in (*",.' ’\xa0\u202f\u2009", "")),
        "#Wordle 1,234 4/6",
        "wordle #1234 4/6",
        "Can’t handle Wordle 1234 4/6",
        "Phew! WORDLE 1,234 4/6, at last",
    ],
)
def test_a_heading_alone_is_enough(heading):
    assert read(heading) == ([Result(1234, 4, daily=True)], {})


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Wordle 220 X/6*", Result(220, 7, daily=True, hard=True)),
        ("Wordle 1,000 🎉 3/6", Result(1000, 3, daily=True)),
        ("Wordle 1 3/6", Result(1, 3, daily=True)),
        (f"Wordle 220\n{GRID}", Result(220, 3, daily=True, grid=COLOURS)),
        (f"Archive January 25, 2022\nWordle 220 3/6\n\n{GRID}", Result(220, 3, grid=COLOURS)),
        (f"Wordle: #220 2022-01-25\nGuesses: 3\n{GRID}", Result(220, 3, grid=COLOURS)),
        ("Wordle: #220 2022-01-25\nGuesses: 8", Result(220, 7)),
        (
            "Wordle: #220 2022-01-25\nGuesses: 7\n" + "⬜🟨⬜⬜⬜\n" * 6 + "🟩" * 5,
            Result(220, 7, grid=" ".join(["-Y---"] * 6)),
        ),
        (
            f"Wordle 220 3/6\n\n{GRID}\n\n25 January 2022\nhttps://wordlereplay.test/puzzle/2022-01-25",
            Result(220, 3, grid=COLOURS),
        ),
        (
            f"Wordle 220 3/6\n\n{GRID}\n\n25 January 2022 · with hints",
            Result(220, 3, assisted=True, grid=COLOURS),
        ),
        (f"Wordle 220 3/6\n{GRID}\n26 January 2022", Result(220, 3, daily=True, grid=COLOURS)),
        (f"Wordle 220 3/6 🟩\nso close\n{GRID}", Result(220, 3, daily=True, grid=COLOURS)),
        (
            f"Wordle 220 3/6\n{GRID}\n\nConnections\nPuzzle #12\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
            Result(220, 3, daily=True, grid=COLOURS),
        ),
        ("Wordle 220 3/6\nConnections\n🟨🟨🟨🟨\n🟩🟩🟩🟩", Result(220, 3, daily=True)),
    ],
)
def test_each_form_is_read(text, result):
    assert read(text) == ([result], {})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Worldle #512 3/6", LeftOut.OTHER_GAME),
        ("Wordle (ES) #300 4/6", LeftOut.OTHER_GAME),
        ("Le Mot (@WordleFR) #200 4/6", LeftOut.OTHER_GAME),
        ("Daily Quordle 600", LeftOut.OTHER_GAME),
        ("Swordle 220 3/6", LeftOut.OTHER_GAME),
        ("Wordle 2,016 4/6", LeftOut.NO_SUCH_DAY),
        (f"Wordle 220 4/6\n{GRID}", LeftOut.WRONG_GRID),
        (f"Wordle 220 2/6\n{GRID}", LeftOut.WRONG_GRID),
        (f"Wordle 220 X/6\n{GRID}", LeftOut.WRONG_GRID),
        (f"Wordle 220 4/6\n{GRID}\n🟩🟩🟩🟩🟩", LeftOut.WRONG_GRID),
        (f"Wordle 220 3/6\n{GRID[:-1]}", LeftOut.WRONG_GRID),
        ("Wordle 220 1/6\n🟩🟩🟩🟩🟩🟩", LeftOut.WRONG_GRID),
        ("Wordle 220 0/6", LeftOut.UNREADABLE),
        ("Wordle 220 9/6", LeftOut.UNREADABLE),
        ("Wordle: #220 2022-01-26\nGuesses: 3", LeftOut.UNREADABLE),
        ("Wordle (original) 2,015 4/6", LeftOut.ORIGINAL),
        (f"Wordle 413 3/6\n\n{GRID}\n\n6 August 2022 · original edition", LeftOut.ORIGINAL),
        (f"Wordle 220 3/6\n\n{GRID}\n\n25 January 2022 · replay", LeftOut.REPLAY),
    ],
)
def test_what_is_left_out_is_counted_with_its_reason(text, reason):
    assert read(text) == ([], {reason: 1})


def test_of_two_results_for_one_date_the_first_stands():
    results, left_out = read(f"{shared(220, 5)}\n{shared(220, 2)}")
    assert ([result.score for result in results], left_out) == ([5], {LeftOut.REPEAT: 1})


@pytest.mark.parametrize("text", ["", "Did you do Wordle 220 yet?", "a candle 20 cm long", "3/6"])
def test_talk_is_no_result(text):
    with pytest.raises(UserError, match="no Wordle result"):
        read(text)


PALETTES = (
    "🟩🟨⬛",
    "🟩🟨⬜",
    "🟧🟦⬛",
    ("🟩\ufe0f", "🟨\ufe0f", "⬜\ufe0f"),
    (":large_green_square:", ":large_yellow_square:", ":black_large_square:"),
    (":large_orange_square:", ":large_blue_square:", ":white_large_square:"),
)


@st.composite
def written_results(draw):
    """A result, and one of the ways in which people come to have it written down."""
    number, score = draw(st.integers(0, NEWEST)), draw(st.integers(1, 7))
    hard, archive, has_grid = (draw(st.booleans()) for _ in range(3))
    digits = f"{number:,}".replace(",", draw(st.sampled_from([*",.' \xa0\u202f", ""])))
    name = draw(st.sampled_from(["Wordle ", "#Wordle ", "wordle #"]))
    party = draw(st.sampled_from(["", " 🎉"]))
    lines = [f"Archive {days.date_of(number):%B %d, %Y}"] * archive
    lines += [f"{name}{digits}{party} {'123456X'[score - 1]}/6{'*' * hard}", ""]
    squares = str.maketrans(dict(zip("GY-", draw(st.sampled_from(PALETTES)), strict=True)))
    rows, remark = rows_for(score) * has_grid, draw(st.sampled_from(["", " 12", " (3 left)"]))
    lines += [row.translate(squares) + remark for row in rows]
    result = Result(number, score, daily=not archive, hard=hard, grid=" ".join(rows))
    return result, lines


@given(
    st.lists(written_results(), min_size=1, max_size=5, unique_by=lambda each: each[0].number),
    st.sampled_from(["\n", "\r\n", "\r", " ", ""]),
)
def test_results_written_in_any_form_are_read_back(written, line_break):
    text = "".join(line_break.join(lines) + line_break for _, lines in written)
    assert read(text) == ([result for result, _ in written], {})
