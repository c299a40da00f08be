"""`wordle-replay demo`."""

import click

from app.demo import loading
from app.storage.site import opened_site
from app.terminal import progress_bar
from app.web.formats import counted


@click.command()
@click.option("--guesses", default=100_000, show_default=True, type=click.IntRange(1, 10**8))
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same play.")
def demo(guesses: int, seed: int) -> None:
    """Fill an empty database with two years of simulated play, and a few groups."""
    with opened_site():
        loading.check_empty()
        with progress_bar("Simulating") as report:
            invitations = loading.fill(guesses, seed, report)
    stored = counted(guesses, "simulated guess", "simulated guesses")
    click.echo(f"Stored {stored}. Serve the site and open /admin, or join a group:")
    for name, code in invitations.items():
        click.echo(f"  /join/{code}  {name}")


COMMANDS: list[click.Command] = [demo]
