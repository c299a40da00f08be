"""`wordle-replay backup` and `move-to-postgres`."""

from pathlib import Path

import click

from app.errors import UserError
from app.operations import copying
from app.settings import Settings, read_database_url
from app.terminal import print_table, progress_bar


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy a SQLite site to FILE, consistently, even while it is serving."""
    copying.back_up(Settings.from_environment().database, file)
    click.echo(f"Backed up to {file}")


@click.command("move-to-postgres")
@click.argument("url")
def move(url: str) -> None:
    """Copy a SQLite site into the empty PostgreSQL database at URL, and check the counts.

    Stop the server first: play that comes after the copy has begun is left behind.
    """
    try:
        target = read_database_url(url)
    except ValueError as problem:
        raise UserError(f"URL {problem}") from None
    source = Settings.from_environment().database
    copying.check_move(source, target)
    with progress_bar("Copying") as report:
        counts = copying.move(source, target, report)
    print_table(("Table", "Rows in both"), ((name, f"{rows:,}") for name, rows in counts.items()))
    click.echo("The counts agree. Set WORDLE_DATABASE_URL to that URL and start the server.")


COMMANDS: list[click.Command] = [backup, move]
