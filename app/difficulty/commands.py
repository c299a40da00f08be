"""The `difficulty` command."""

import json

import click

from app.errors import UserError
from app.rules.outcomes import RESULTS, result_label
from app.rules.words import Word, as_word
from app.solver.difficulty import estimate
from app.terminal import print_table


@click.command()
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def difficulty(texts: tuple[str, ...], as_json: bool) -> None:
    """Estimate how hard words are for regular players.

    For each five-letter word, this gives their average, where a loss counts as 7, and the shares
    who win in 1 to 6 guesses and who lose (X).
    """
    estimates = [(word, estimate(word)) for word in map(_check_letters, texts)]
    if as_json:
        rows = [
            {"word": word, "average": each.average, "distribution": each.distribution}
            for word, each in estimates
        ]
        click.echo(json.dumps(rows, indent=2))
        return
    print_table(
        ["Word", "Average", *map(result_label, RESULTS)],
        (
            (word, f"{each.average:.2f}", *(f"{share:.1%}" for share in each.distribution))
            for word, each in estimates
        ),
    )
    click.echo("Estimates for regular players. X is a loss, which counts as 7.")


def _check_letters(text: str) -> Word:
    if word := as_word(text):
        return word
    raise UserError(f"{text!r} is not five letters from A to Z")


COMMANDS: list[click.Command] = [difficulty]
