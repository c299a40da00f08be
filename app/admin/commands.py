"""`wordle-replay admin-password` and `wordle-replay demo`."""

import sys

import click

from app import create_app
from app.admin import access
from app.database import connected
from app.demo import loading
from app.settings import current_settings
from app.terminal import progress_bar


@click.command("admin-password")
def admin_password() -> None:
    """Change the password of /admin, and end every open sign-in.

    Asks for it at a terminal; otherwise reads one line from standard input.
    """
    if sys.stdin.isatty():
        password = click.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        password = sys.stdin.readline()
    with connected(create_app()):
        access.set_password(password)
        click.echo("The password is changed, and every sign-in has ended.")
        if current_settings().admin_password:
            click.echo("WORDLE_ADMIN_PASSWORD is set, and wins until you unset it.", err=True)


@click.command()
@click.option("--guesses", default=100_000, show_default=True, type=click.IntRange(1, 10**8))
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same play.")
def demo(guesses: int, seed: int) -> None:
    """Fill an empty database with two years of simulated play."""
    with connected(create_app()):
        loading.claim_empty_database()
        with progress_bar("Simulating") as report:
            loading.fill(guesses, seed, report)
    click.echo(f"Stored {guesses:,} simulated guesses. Serve the site and open /admin.")
