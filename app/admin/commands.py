"""`wordle-replay admin-password`."""

import sys

import click

from app import text_files
from app.admin import access
from app.settings import current_settings
from app.storage.site import opened_site


@click.command("admin-password")
def admin_password() -> None:
    """Change the password of /admin, and end every open sign-in.

    Asks for it at a terminal; otherwise reads one line from standard input.
    """
    if sys.stdin.isatty():
        password = click.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        password = text_files.decode(sys.stdin.buffer.readline().removesuffix(b"\n"))
    with opened_site():
        access.set_password(password)
        click.echo("The password is changed, and every sign-in has ended.")
        if current_settings().admin_password:
            click.echo("WORDLE_ADMIN_PASSWORD is set, and wins until you unset it.", err=True)


COMMANDS: list[click.Command] = [admin_password]
