"""`wordle-replay serve`."""

from functools import partial

import click

from app.admin import access
from app.answers import sync
from app.server import processes, served_app
from app.settings import Settings
from app.storage.site import opened_site


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=2, show_default=True, type=click.IntRange(1, 64))
def serve(host: str, port: int, workers: int) -> None:
    """Bring the database up to date and serve the site."""
    settings = Settings.from_environment()
    address = processes.bindable_address(host, port)
    with opened_site():
        sync.hurry()
        if password := access.generate_first_password():
            click.echo(f"Admin password (shown only this once): {password}")
    shown = f"[{host}]" if ":" in host else host
    click.echo(f"Serving {settings.site_name} on http://{shown}:{port} (Ctrl-C stops it)")
    processes.run(partial(served_app, settings), address, port, workers)


COMMANDS: list[click.Command] = [serve]
