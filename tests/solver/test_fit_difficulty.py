"""The fitting script, on simulated results: the real ones are not part of the project."""

import random
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from app.rules.words import original_solutions
from app.solver.difficulty import estimate
from app.solver.difficulty.model import shipped_model
from scripts import fit_difficulty


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    words = random.Random(0).sample(sorted(original_solutions()), 60)
    lines = ["number,solution,in_1,in_2,in_3,in_4,in_5,in_6,lost"]
    for number, word in enumerate([*words, "loris", "beaut", "snafu", "guano"]):
        percents = (str(count / 10) for count in estimate(word).players)
        lines.append(",".join([str(number), word, *percents]))
    path = tmp_path_factory.mktemp("difficulty") / "scores.csv"
    path.write_text("\n".join(lines))
    return path


def test_the_script_recovers_the_model_that_made_its_results(scores):
    openers = scores.with_name("openers.csv")
    shares = shipped_model().favourite_openers
    openers.write_text("word,percent\n" + "".join(f"{w},{s * 100}\n" for w, s in shares.items()))

    result = CliRunner().invoke(fit_difficulty.main, [str(scores), str(openers), "--dry-run"])

    assert result.exit_code == 0, result.output
    row = next(line for line in result.stdout.splitlines() if "10 folds" in line)
    correlation, error = map(float, row.split()[-3:-1])
    assert correlation > 0.98
    assert error < 0.06


def test_cross_validation_never_sees_the_results_that_it_estimates(scores):
    with scores.open() as file:
        puzzles = fit_difficulty.read_puzzles(file, shipped_model().people)
    folds = np.arange(len(puzzles.shares)) % 2
    altered = puzzles.shares.copy()
    altered[folds == 0] = altered[0]

    before = fit_difficulty.cross_validate(puzzles, folds)
    after = fit_difficulty.cross_validate(replace(puzzles, shares=altered), folds)

    assert np.array_equal(before[folds == 0], after[folds == 0])
    assert not np.allclose(before[folds == 1], after[folds == 1], atol=0.01)
