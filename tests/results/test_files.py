import contextlib
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import UserError
from app.results import findings
from app.results.files import MOST_BYTES, read_file
from app.results.findings import LeftOut, Result
from tests.support.chats import chat, message, shared, zipped

STAMPS = (
    "25/01/2022, 08:15 - ",
    "1/25/22, 8:15 AM - ",
    "1/25/22, 8:15\u202fAM - ",
    "[25.01.22, 08:15:07] ",
    "[25.01.22, 08:15:07] ~\u202f",
    "\u200e[2022-01-25, 8:15:07 p. m.] ",
    "2022/01/25 08:15 - ",
    "25-01-2022 08.15 - ",
    "25. 1. 2022 8:15 - ",
    "2022. 01. 25. 8:15 - ",
    "25.1.2022 klo 8.15 - ",
    "25/1/22, 8:15\xa0p.\xa0m. - ",
    "[2022/1/25 下午8:15:07] ",
    "25/01/2022, 08:15:07: ",
    "[08:15, 25/01/2022] ",
    "[25/01, 08:15] ",
    "2022-01-25 08 h 15 - ",
    "٢٥\u200f/١\u200f/٢٠٢٢، ٨:١٥ ص - ",
)
NAMES = ("Player A", "+1 555 0100", "Мама", "妈妈 🌸", "O’Neil - work", "Wordle fan")
HISTORY = (
    "date,number,edition,attempt,daily,hard,assisted,status,turns,word,guesses,colours\r\n"
    "2022-01-25,220,official,1,yes,yes,no,won,2,sugar,crane sugar,'-YY-- GGGGG\r\n"
    "2022-01-25,220,official,2,no,no,no,won,1,sugar,sugar,GGGGG\r\n"
    "2022-01-26,221,official,1,no,no,no,playing,1,,moist,'-----\r\n"
    "2022-08-06,413,original,1,no,no,no,won,1,aphid,aphid,GGGGG\r\n"
)


def read(content):
    return read_file(content.encode() if isinstance(content, str) else content, 2015).senders


def numbers(content):
    return {name: list(sender.results) for name, sender in read(content).items()}


@given(
    st.sampled_from(STAMPS),
    st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(["", "Look:\n", None])), max_size=8),
    st.sampled_from(["{}", "\u202a{}\u202c", "\u200e{}"]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_each_result_goes_to_its_sender_in_any_locale(stamp, messages, marks, ending, encoding):
    lines, expected = [f"{stamp}Messages are end-to-end encrypted."], {}
    for number, (name, lead) in enumerate([*messages, ("Player A", "")]):
        text = "Note: 🟩🟩🟩🟩🟩 wow" if lead is None else lead + shared(number)
        lines.append(f"{stamp}{marks.format(name)}: {text}")
        if lead is not None:
            expected.setdefault(name, []).append(number)
    assert numbers("\n".join(lines).replace("\n", ending).encode(encoding)) == expected


def test_a_message_can_hold_several_results_and_a_grid_stays_in_its_message():
    text = message("A", f"{shared(1)}\n\n{shared(2)}\nWordle 3 1/6") + message("B", "🟨" * 5)
    assert numbers(text) == {"A": [1, 2, 3]}


def test_a_result_above_the_first_stamp_is_nobody_elses():
    assert numbers(f"{shared(1)}\n{chat(A=[2])}") == {"A": [2], "Unknown sender": [1]}


def test_telegram_is_read_in_both_of_its_shapes_and_a_forward_is_someone_elses():
    messages = [
        {"from": "A", "text": shared(1)},
        {"from": "A", "text": [{"type": "hashtag", "text": "#Wordle"}, " 2 3/6"]},
        {"from": "A", "forwarded_from": "B", "text": shared(3)},
        {"from": None, "text": shared(4)},
        {"type": "service", "text": ""},
    ]
    for export in ({"messages": messages}, {"chats": {"list": [{"messages": messages}]}}):
        assert numbers(json.dumps(export, indent=1)) == {"A": [1, 2], "Unknown sender": [4]}
        assert read(f"```json\n{json.dumps(export)}\n```")["A"].left_out == {LeftOut.FORWARDED: 1}


def test_the_chat_is_found_in_a_zip_among_photos_and_other_texts():
    files = {"a.jpg": b"\xff\xd8\xff", "notes.txt": "x" * 9000, "__MACOSX/._chat.txt": "\0"}
    for name in ("_chat.txt", "WhatsApp Chat with Family.txt"):
        assert numbers(zipped(files | {name: chat(A=[220])})) == {"A": [220]}


@pytest.mark.parametrize(
    "saved",
    [
        HISTORY,
        HISTORY.replace(",", ";").replace("2022-01-25", "25.01.2022").replace("yes", "TRUE"),
        HISTORY.replace(",220,", ",#REF!,"),
        "My history\r\n\r\n" + HISTORY.replace(",", "\t").replace("'", "").upper(),
    ],
)
def test_a_history_gives_the_games_that_counted_however_it_was_saved(saved):
    (sender,) = read(saved).values()
    assert sender.results == {220: Result(220, 2, daily=True, hard=True, grid="-YY-- GGGGG")}
    assert sender.left_out == {LeftOut.REPEAT: 1, LeftOut.UNFINISHED: 1, LeftOut.ORIGINAL: 1}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"x" * (MOST_BYTES + 1), "larger than the limit of 25 MB.*export without media"),
        (lambda: zipped({"_chat.txt": bytes(MOST_BYTES + 1)}), "unpacks to more.*without media"),
        (lambda: zipped({"a.jpg": b"\xff\xd8\xff"}), "no chat in it"),
        (lambda: zipped({"_chat.txt": chat(A=[1])}, zipfile.ZIP_BZIP2), "no chat in it"),
        (lambda: zipped({"_chat.txt": chat(A=[1])})[:-30], "damaged"),
        (lambda: b"\xff\xd8\xff\xe0\0\x10JFIF", "a photo"),
        (lambda: b"\0\0\0\x18ftypheic", "a photo"),
        (lambda: b"%PDF-1.7", "isn’t a text file"),
        (lambda: b"<!DOCTYPE html><title>Exported Data</title>", "choose the format JSON"),
        (lambda: b'{"messages": [{"from": "A", "te', "cut short"),
        (lambda: b'{"a":' + b"[" * 100_000, "damaged"),
        (lambda: message("A", "hello").encode(), "no Wordle result"),
    ],
)
def test_what_cannot_be_read_gets_a_message_that_names_the_cause(make, cause):
    with pytest.raises(UserError, match=cause):
        read(make())


def test_there_is_a_limit_on_results(monkeypatch):
    monkeypatch.setattr(findings, "MOST_RESULTS", 3)
    with pytest.raises(UserError, match="more than 3 results"):
        read(chat(A=range(4)))


SAMPLES = (
    chat(A=[1, 2]).encode(),
    zipped({"_chat.txt": chat(A=[1])}),
    HISTORY.encode(),
    json.dumps({"messages": [{"from": "A", "text": [shared(1), {"text": "x"}]}]}).encode(),
    b"Wordle: #99999 2022-01-25\nGuesses: 3",
)


@given(st.sampled_from(SAMPLES), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(sample, data):
    start = data.draw(st.integers(0, len(sample)))
    damaged = (
        sample[:start]
        + data.draw(st.binary(max_size=6))
        + sample[start + data.draw(st.integers(0, 6)) :]
    )
    with contextlib.suppress(UserError):
        for sender in read(damaged).values():
            assert all(0 <= number <= 2015 for number in sender.results)
            assert all(len(result.grid) <= 35 for result in sender.results.values())


@pytest.mark.parametrize(
    "piece",
    ["\n", "1", " ", "dle", "Wordle 1", "🟩", "\n1/1/1, 1:11", "\n1/1/1, 1:11 - ", ":", "1,"],
)
def test_no_repetition_makes_a_pattern_crawl(piece):
    """At this length a pattern that backtracked would not finish at all."""
    flood = piece * (300_000 // len(piece))
    senders = read(f"{flood}\n{message('A', shared(1))}{flood}\n{message('A', shared(2))}")
    assert 2 in senders["A"].results
