"""Commands for running a site: serve, backup and move."""

from functools import partial
from pathlib import Path

import click

from app import create_app, server
from app.admin import access
from app.answers import sync
from app.database import connected
from app.errors import UserError
from app.settings import Settings, read_database_url
from app.site import copying
from app.terminal import print_table, progress_bar


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=2, show_default=True, type=click.IntRange(1, 64))
def serve(host: str, port: int, workers: int) -> None:
    """Bring the database up to date and serve the site."""
    settings = Settings.from_environment()
    address = server.bindable_address(host, port)
    with connected(create_app()):
        sync.hurry()
        if password := access.generate_first_password():
            click.echo(f"Admin password (shown only this once): {password}")
    shown = f"[{host}]" if ":" in host else host
    click.echo(f"Serving {settings.site_name} on http://{shown}:{port} (Ctrl-C stops it)")
    server.run(partial(server.served_app, settings), address, port, workers)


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
