import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.coach import commands
from app.errors import UserError


def run(line):
    name, *arguments = line.split()
    result = CliRunner().invoke(getattr(commands, name), arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_suggest_gives_the_count_and_the_words_as_json():
    advice = json.loads(run("suggest boing:-GGGG hying:--GGG --lexicon original --hard --json"))

    assert (advice["likely"], advice["possible"]) == (2, 3)
    assert [suggestion["word"] for suggestion in advice["suggestions"][:2]] == ["doing", "going"]


def test_evaluate_plays_the_original_solutions_and_keeps_its_progress_bar_out_of_the_json():
    result = json.loads(run("evaluate --method entropy --opener SALET --lexicon original --json"))

    assert (result["games"], result["losses"]) == (2315, 0)
    assert result["total"] == pytest.approx(7946, abs=5)
    assert result["average"] == pytest.approx(result["total"] / 2315)
    assert sum(result["distribution"].values()) == 2315


def test_evaluate_plays_the_official_puzzles_by_default():
    assert json.loads(run("evaluate --method frequency --json"))["games"] >= 1989


def test_the_lab_gives_its_figures_as_json():
    word = json.loads(run("lab word roate --json"))
    found = json.loads(run("lab triplets --solutions-only --json"))

    assert json.loads(run("lab letters --json"))["letters"][0]["count"] == 1233
    assert (word["mask"], word["weight"]) == (671_761, 1254)
    assert (found["sets"], found["ordered"], found["best"][0]["weight"]) == (455, 2730, 3505)
    assert found["best"][0]["words"] == ["shade", "point", "curly"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("suggest --method frequency --lexicon original", "aeros"),
        ("suggest crane:GGGGG", "Solved"),
        ("evaluate --method opening --lexicon original", "9,741 guesses"),
        ("lab letters", "84.20%"),
        ("lab word roate", "160 of 8,322"),
        ("lab triplets --letters earotlisncuydhp --limit 1", "49,924 sets (299,544 ordered)"),
    ],
)
def test_each_command_prints_for_a_reader(line, expected):
    assert expected in run(line)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("suggest crane", "Row 1: Give five colours"),
        ("suggest crane:----- crane:G----", "Row 2: No word fits"),
        ("evaluate --opener zzzzz", "ZZZZZ is not in the word list"),
        ("lab word four", "five letters"),
        ("lab triplets --letters abc", "Choose 15"),
    ],
)
def test_bad_input_is_a_user_error(line, message):
    with pytest.raises(UserError, match=message):
        run(line)


def test_the_solver_loads_neither_the_answers_nor_flask():
    modules = "app.workers.process, app.solver.advice, app.solver.review, app.solver.lab.trials"
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"app.answers", "flask"}.isdisjoint(loaded)
