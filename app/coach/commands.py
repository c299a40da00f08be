"""The `suggest`, `evaluate` and `lab` commands."""

import json
from dataclasses import asdict
from typing import Any

import click

from app.answers import services
from app.rules.hard_mode import ORDINALS
from app.rules.words import Word, original_solutions
from app.solver.advice import advise
from app.solver.evaluate import evaluate as play
from app.solver.lab import openings
from app.solver.lab.letters import letter_statistics
from app.solver.lab.words import word_profile
from app.solver.options import LexiconName, Method
from app.solver.rows import check_rows, check_word
from app.storage.site import opened_site
from app.terminal import print_table, progress_bar

_method_option = click.option(
    "--method",
    type=click.Choice(Method, case_sensitive=False),
    default=Method.BEST.value,
    show_default=True,
    help="How to choose each guess.",
)
_lexicon_option = click.option(
    "--lexicon",
    type=click.Choice(LexiconName, case_sensitive=False),
    default=LexiconName.OFFICIAL.value,
    show_default=True,
    help="Today's words, or those of the 2021 game.",
)
_hard_option = click.option("--hard", is_flag=True, help="Use every hint, as in hard mode.")
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@click.argument("rows", nargs=-1, metavar="[WORD:COLOURS]...")
@_method_option
@_hard_option
@_lexicon_option
@_json_option
def suggest(
    rows: tuple[str, ...], method: Method, hard: bool, lexicon: LexiconName, as_json: bool
) -> None:
    """Suggest the next guess.

    Give each row so far as its word and colours, such as crane:GY--Y, where G is green,
    Y is yellow and - is grey.
    """
    typed = [(word, colours) for word, _, colours in (row.partition(":") for row in rows)]
    advice = advise(check_rows(typed, lexicon), method, hard, lexicon)
    if as_json:
        _print_json(advice)
        return
    click.echo(f"Words left: {advice.likely:,} likely, {advice.possible:,} possible")
    if advice.note:
        click.echo(advice.note)
    if advice.suggestions:
        print_table(
            ["Guess", "Could win", "Why"],
            ((s.word, "yes" if s.could_win else "no", s.reason) for s in advice.suggestions),
        )


@click.command()
@_method_option
@click.option("--opener", metavar="WORD", help="The first guess, instead of the method's own.")
@_hard_option
@_lexicon_option
@_json_option
def evaluate(
    method: Method, opener: str | None, hard: bool, lexicon: LexiconName, as_json: bool
) -> None:
    """Measure a method by playing it.

    It plays every known official puzzle or, with the original lexicon, its 2,315 solutions.
    """
    openers = [] if opener is None else [check_word(opener)]
    answers = original_solutions() if lexicon == LexiconName.ORIGINAL else _official_answers()
    with progress_bar("Playing") as report:
        result = play(answers, method, openers=openers, hard=hard, lexicon=lexicon, report=report)
    if as_json:
        _print_json(result)
        return
    click.echo(
        f"{result.games:,} games, {result.total:,} guesses, "
        f"{result.average:.4f} on average, {result.losses:,} lost"
    )
    print_table(["Guesses", "Games"], result.distribution.items())


@click.group()
def lab() -> None:
    """Explore letters, words and fixed openings."""


@lab.command()
@_json_option
def letters(as_json: bool) -> None:
    """Count the letters of the original solutions."""
    statistics = letter_statistics()
    if as_json:
        _print_json(statistics)
        return
    print_table(
        ["Letter", "Count", "Share", "Coverage", *ORDINALS],
        (
            (row.letter, row.count, f"{row.share:.2%}", f"{row.coverage:.2%}", *row.by_position)
            for row in statistics.letters
        ),
    )
    click.echo()
    print_table(["Distinct letters", "Solutions"], statistics.distinct_letters.items())


@lab.command()
@click.argument("text", metavar="WORD")
@_json_option
def word(text: str, as_json: bool) -> None:
    """Measure a word as an opener."""
    profile = word_profile(text)
    if as_json:
        _print_json(profile)
        return
    figures = {
        "Mask": profile.mask,
        "Distinct letters": profile.distinct_letters,
        "Weight": f"{profile.weight:,} = {' + '.join(map(str, profile.weight_parts))}",
        "Rank": f"{profile.rank:,} of {profile.rank_of:,} with as many distinct letters",
        "Coverage": f"{profile.coverage:.2%}",
        "Entropy": f"{profile.entropy:.3f} bits",
        "Expected words left": f"{profile.expected_left:.1f}",
    }
    print_table(["Word", profile.word], figures.items())


@lab.command()
@click.option("--letters", "text", default="", help="15 letters, instead of the commonest.")
@click.option("--solutions-only", is_flag=True, help="Use only the original solutions.")
@click.option(
    "--limit", type=click.IntRange(min=1), default=20, show_default=True, help="How many to list."
)
@_json_option
def triplets(text: str, solutions_only: bool, limit: int, as_json: bool) -> None:
    """Find three words that try 15 letters, heaviest first."""
    found = openings.triplets(text, solutions_only, limit=limit)
    if as_json:
        _print_json(found)
        return
    click.echo(f"{found.sets:,} sets ({found.ordered:,} ordered) cover {found.letters.upper()}")
    print_table(["Words", "Weight"], ((" ".join(one.words), one.weight) for one in found.best))


def _official_answers() -> list[Word]:
    """The word of every official puzzle that is known."""
    with opened_site():
        return list(services.final_words().values())


def _print_json(result: Any) -> None:
    click.echo(json.dumps(asdict(result), indent=2))


COMMANDS: list[click.Command] = [suggest, evaluate, lab]
