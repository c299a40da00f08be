"""Fit the estimate of difficulty to real players, and report how it does on unseen puzzles.

Run as `python -m scripts.fit_difficulty human_scores.csv human_openers.csv`. docs/difficulty.md
describes both files. It never reads the project's answer history.
"""

import csv
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import TextIO

import click
import numpy as np

from app.rules.outcomes import RESULTS
from app.rules.words import Word, accepted_words
from app.solver.difficulty.model import FEATURES, PARAMETERS, Model, chances, features, spread
from app.solver.difficulty.people import LATER_TURNS, Floats, People
from app.solver.difficulty.table import TABLE
from app.solver.matrix import Indices
from app.terminal import print_table, progress_bar

RESULT_COLUMNS = ("in_1", "in_2", "in_3", "in_4", "in_5", "in_6", "lost")
FAVOURITE_OPENERS = 12
FOLDS = 10
RIDGE = 0.2  # how hard each weight is pulled towards zero, for a feature of variance 1
MOST_STEPS, LONGEST_STEP, SETTLED = 40, 1.5, 1e-3

# The fit minimises the error in the share still looking after each turn, and in the sum of those
# shares, which is the average less a constant.
ERRORS = np.vstack([np.eye(LATER_TURNS), np.ones(LATER_TURNS)])


@dataclass(frozen=True)
class Puzzles:
    """Real results beside what the simulated people make of the same words, a row a puzzle."""

    shares: Floats
    opener_shares: Floats
    values: Floats

    def only(self, rows: Indices) -> "Puzzles":
        return Puzzles(self.shares[rows], self.opener_shares[rows], self.values[rows])


@dataclass(frozen=True)
class Fit:
    first_guess_wins: float
    weights: Floats

    def shares(self, puzzles: Puzzles) -> Floats:
        first_guesses = self.first_guess_wins + puzzles.opener_shares
        return np.array(list(map(spread, first_guesses, chances(puzzles.values, self.weights))))


def read_favourite_openers(file: TextIO) -> dict[Word, float]:
    rows = sorted(csv.DictReader(file), key=lambda row: -float(row["percent"]))
    return {row["word"]: round(float(row["percent"]) / 100, 3) for row in rows[:FAVOURITE_OPENERS]}


def read_puzzles(file: TextIO, people: People) -> Puzzles:
    """The puzzles, oldest first."""
    rows = sorted(csv.DictReader(file), key=lambda row: int(row["number"]))
    percents = np.array([[float(row[column]) for column in RESULT_COLUMNS] for row in rows])
    return Puzzles(
        shares=percents / percents.sum(axis=1, keepdims=True),
        opener_shares=np.array([people.share_opening_with(row["solution"]) for row in rows]),
        values=np.array([features(people, row["solution"]) for row in rows]),
    )


def still_looking(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """For each puzzle, the share still looking after each later turn, and its slope by weight."""
    found = chances(values, weights)
    looking = np.cumprod(1 - found, axis=-1)
    # Turn `then` bears on the share after turn `after` only if it comes no later.
    pull = np.einsum("wpa,wpt,at->wapt", looking, found, np.tri(LATER_TURNS))
    count, people = found.shape[:2]
    slopes = pull.reshape(count, LATER_TURNS, -1) @ values.reshape(count, -1, len(weights))
    return looking.mean(axis=1), -slopes / people


def fit(puzzles: Puzzles) -> Fit:
    """Ridge-penalised least squares, by Gauss-Newton steps."""
    after_each_turn = 1 - puzzles.shares.cumsum(axis=1)[:, :-1]
    wanted = after_each_turn[:, 1:] / after_each_turn[:, :1]
    penalties = RIDGE * puzzles.values.var(axis=(0, 1, 2))
    penalties[:LATER_TURNS] = 0  # these stand in for an intercept
    weights = np.zeros(len(FEATURES))
    for _ in range(MOST_STEPS):
        looking, slopes = still_looking(puzzles.values, weights)
        errors = ((wanted - looking) @ ERRORS.T).ravel()
        jacobian = (ERRORS @ slopes).reshape(len(errors), -1)
        curvature = jacobian.T @ jacobian + np.diag(penalties)
        step = np.linalg.lstsq(curvature, jacobian.T @ errors - penalties * weights)[0]
        length = abs(step).max()
        weights += step * LONGEST_STEP / max(length, LONGEST_STEP)
        if length < SETTLED:
            return Fit(float(np.mean(puzzles.shares[:, 0] - puzzles.opener_shares)), weights)
    raise click.ClickException("The fit did not settle. Are there too few puzzles?")


def cross_validate(puzzles: Puzzles, folds: Indices) -> Floats:
    """Each puzzle's shares, as estimated by a fit that saw no puzzle of its fold."""
    shares = np.empty_like(puzzles.shares)
    for fold in np.unique(folds):
        seen, unseen = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        shares[unseen] = fit(puzzles.only(seen)).shares(puzzles.only(unseen))
    return shares


def accuracy(puzzles: Puzzles, fitted: Fit) -> Iterator[tuple[str, str, str, str]]:
    """A row of figures for each way of scoring the estimate."""
    places = np.arange(len(puzzles.shares))
    estimates = {
        f"Unseen, {FOLDS} folds": cross_validate(puzzles, places % FOLDS),
        "Unseen, earlier and later half": cross_validate(puzzles, places * 2 // len(places)),
        "Seen": fitted.shares(puzzles),
    }
    real = puzzles.shares @ RESULTS
    for name, shares in estimates.items():
        averages = shares @ RESULTS
        yield (
            name,
            f"{np.corrcoef(averages, real)[0, 1]:.3f}",
            f"{abs(averages - real).mean():.3f}",
            f"{abs(shares - puzzles.shares).mean():.1%}",
        )


def write(model: Model) -> None:
    """Replace the parameters, and the table of what they give for each accepted word."""
    words = sorted(accepted_words())
    lines = [",".join(["word", *RESULT_COLUMNS])]
    with progress_bar("Estimating") as report:
        for done, word in enumerate(words, 1):
            lines.append(",".join([word, *map(str, model.estimate(word).players)]))
            report(done, len(words))
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    parameters = json.dumps(asdict(model), indent=2)
    PARAMETERS.write_text(parameters + "\n", encoding="utf-8", newline="\n")


@click.command()
@click.argument("scores", type=click.File(encoding="utf-8-sig"))
@click.argument("openers", type=click.File(encoding="utf-8-sig"))
@click.option("--dry-run", is_flag=True, help="Report the accuracy, and write nothing.")
def main(scores: TextIO, openers: TextIO, dry_run: bool) -> None:
    """Fit the estimate to real players' SCORES and OPENERS, both CSV files."""
    favourites = read_favourite_openers(openers)
    puzzles = read_puzzles(scores, People(favourites))
    fitted = fit(puzzles)
    headings = ["Puzzles", "Correlation", "Mean error", "Mean error of a share"]
    print_table(headings, accuracy(puzzles, fitted))
    if not dry_run:
        weights = dict(zip(FEATURES, fitted.weights.round(4).tolist(), strict=True))
        write(Model(favourites, round(fitted.first_guess_wins, 4), weights))


if __name__ == "__main__":
    main()
