import json

import pytest
from click.testing import CliRunner

from app.difficulty.commands import difficulty
from app.errors import UserError


def run(*arguments):
    return CliRunner().invoke(difficulty, arguments, catch_exceptions=False).stdout


def test_json_is_a_list_with_each_word_its_average_and_seven_shares():
    rows = json.loads(run("MUMMY", "train", "zzxqj", "train", "--json"))

    assert [row["word"] for row in rows] == ["mummy", "train", "zzxqj", "train"]
    for row in rows:
        assert list(row) == ["word", "average", "distribution"]
        results = zip(range(1, 8), row["distribution"], strict=True)
        assert row["average"] == pytest.approx(sum(result * share for result, share in results))
        assert sum(row["distribution"]) == pytest.approx(1)


@pytest.mark.only_on("sqlite")
def test_the_table_says_that_it_is_an_estimate(cli):
    printed = cli("difficulty", "mummy").out
    average = json.loads(run("mummy", "--json"))[0]["average"]

    assert printed.splitlines()[1].split()[:2] == ["mummy", f"{average:.2f}"]
    assert "Estimates for regular players" in printed


@pytest.mark.parametrize("text", ["four", "sixsix", "cr4ne", "crâne", ""])
def test_anything_but_five_letters_is_refused_by_name(text):
    with pytest.raises(UserError, match=f"'{text}' is not five letters"):
        run("crane", text)
