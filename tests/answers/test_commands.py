import json

import pytest

from app import paths
from app.answers import shipped
from app.rules import days
from tests.support.moments import LAST_SHIPPED, TODAY, at
from tests.support.site import count, dump

ONCE = pytest.mark.only_on("sqlite")  # for a test whose SQL others run on both databases


@pytest.fixture
def load(cli, tmp_path):
    def load(text, *options):
        (tmp_path / "words.csv").write_text(text)
        return cli("answers", "import", tmp_path / "words.csv", *options)

    return load


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["2022-01-25"], "sugar"),
        (["0"], "cigar"),
        (["413"], "alien"),
        (["2022-08-06", "--edition", "original"], "aphid"),
    ],
)
@ONCE
def test_show_prints_the_word_alone(cli, arguments, word):
    assert cli("answers", "show", *arguments) == (0, f"{word}\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([TODAY], "not known yet"),
        ([TODAY + 1, "--edition", "original"], "isn’t out yet"),
        (["03/04/2022"], "ambiguous"),
        (["soon"], "isn’t a date"),
    ],
)
@ONCE
def test_show_fails_in_one_line(cli, arguments, cause):
    assert cause in cli("answers", "show", *arguments).failure


def test_a_running_site_sees_an_import_at_once(player, load, cli):
    assert player.open("/").board["data-edition"] == "original"
    assert load(f"{TODAY},Fuzzy").out == "Added 1 word, replaced 0, already knew 0\n"
    assert player.play("/", "fuzzy").board["data-status"] == "won"
    played = json.loads(cli("evaluate", "--method", "frequency", "--json").out)
    assert played["games"] == LAST_SHIPPED + 2


def test_an_import_is_all_or_nothing(app, load):
    assert "Line 2" in load(f"{TODAY},fuzzy\n{TODAY - 1},fuzz").failure
    assert "Line 2: #220" in load(f"{TODAY},fuzzy\n220,whack").failure
    assert count(app, "answers") == 0


def test_changing_a_known_word_needs_replace(load, cli):
    assert "--replace" in load("220,whack").failure
    assert load("220,whack", "--replace").status == 0
    assert cli("answers", "show", 220).out == "whack\n"


@ONCE
def test_a_refusal_counts_the_words_that_differ_and_lists_the_first_few(app, load):
    refusal = load("\n".join(f"{number},fuzzy" for number in range(220, 228))).failure
    assert "8 words differ" in refusal
    assert "Line 1: #220 (2022-01-25) is FUZZY in the file, SUGAR here; Line 2: #221" in refusal
    assert ("#224" in refusal, "#225" in refusal, "and 3 more" in refusal) == (True, False, True)
    assert "--dry-run" in refusal
    assert count(app, "answers") == 0


@pytest.mark.parametrize(
    ("numbers", "word_of", "cause"),
    [
        (range(900), shipped.original_word, "2021 schedule"),
        ([413], shipped.original_word, "2021 schedule"),
        (range(600, 700), lambda number: shipped.original_word(number + 6), "2021 schedule"),
        (range(1, 900), lambda number: shipped.history()[number - 1], "one day late"),
        (range(900), lambda number: shipped.history()[number + 1], "one day early"),
    ],
)
@ONCE
def test_a_file_of_the_wrong_words_is_named_and_replacing_is_not_advised(
    load, numbers, word_of, cause
):
    refusal = load("\n".join(f"{number},{word_of(number)}" for number in numbers)).failure
    assert (cause in refusal, "--replace" in refusal) == (True, False)


@ONCE
def test_the_2021_schedule_is_warned_of_even_where_no_word_differs(load):
    table = "\n".join(f"{n},{shipped.original_word(n)}" for n in range(TODAY - 5, TODAY))
    assert "2021 schedule" in load(table, "--dry-run").err
    assert load("220,sugar", "--dry-run").err == ""


@ONCE
def test_a_dry_run_says_what_would_change_and_stores_nothing(app, load):
    load(f"{TODAY},moist")
    before = dump(app)
    table = f"220,whack\n221,whack\n{TODAY},fuzzy\n{TODAY + 1},crane\n{TODAY + 2},slate"
    tomorrow, after = (f"{days.date_of(n)} (#{n})" for n in (TODAY + 1, TODAY + 2))
    assert load(table, "--dry-run").out.splitlines() == [
        "Would add 2 words (2 provisional) and replace 2; 1 already known",
        f"New: {tomorrow} to {after}",
        "Line 1: #220 (2022-01-25) is WHACK in the file, SUGAR here",
        f"Line 3: #{TODAY} ({days.date_of(TODAY)}) is FUZZY in the file, another word here",
        "This file changes words whose dates have begun, so it needs --replace.",
        "Nothing was stored.",
    ]
    assert load(table, "--dry-run", "--replace").status == 0
    assert dump(app) == before


def test_a_future_word_stays_provisional_until_it_is_loaded_again(load, cli, clock):
    table = f"{TODAY + 1},fuzzy"
    assert "1 provisional" in load(f"{TODAY + 1},moist").out
    assert load(table).out == "Added 0 words, replaced 1, already knew 0\n"
    clock.move_to(at(TODAY + 1))
    assert "fuzzy" not in cli("answers", "export").out.splitlines()[-1]
    assert "provisional, since it was read early" in cli("answers", "show", TODAY + 1).failure
    assert "--replace" in load(f"{TODAY + 1},moist").failure  # people may be playing it
    assert load(table).out == "Added 0 words, replaced 0, already knew 1\n"
    assert cli("answers", "export").out.endswith(f"{days.date_of(TODAY + 1)},fuzzy\n")


def test_a_word_imported_while_the_clock_was_ahead_can_still_be_changed(load, cli, clock):
    clock.move_to(at(TODAY + 10))
    load(f"{TODAY + 1},moist")
    clock.move_to(at(TODAY))
    assert f"Provisional: {days.date_of(TODAY + 1)}" in cli("answers", "status").out
    assert load(f"{TODAY + 1},fuzzy").out == "Added 0 words, replaced 1, already knew 0\n"


@ONCE
def test_export_writes_the_shipped_format_and_import_reads_it_back(load, cli, tmp_path):
    cli("answers", "export", tmp_path / "out.csv")
    exported = (tmp_path / "out.csv").read_text()
    assert exported == (paths.DATA / "answers.csv").read_text()
    assert load(exported).out == f"Added 0 words, replaced 0, already knew {LAST_SHIPPED + 1:,}\n"


@ONCE
def test_a_file_that_is_missing_or_too_large_is_refused(load, cli, tmp_path):
    assert "No such file" in cli("answers", "import", tmp_path / "absent.csv").failure
    assert "limit of 2 MB" in load("220,sugar\n" * 200_001).failure


@ONCE
def test_an_export_that_cannot_be_written_is_one_line(cli, environment, tmp_path):
    environment.delenv("WORDLE_DATABASE_URL")
    assert "live database" in cli("answers", "export", tmp_path / "data/wordle.sqlite3").failure
    assert "No such file" in cli("answers", "export", tmp_path / "nowhere/words.csv").failure
    assert cli("answers", "export", "/dev/full").failure.startswith("Error: ")
