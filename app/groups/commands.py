"""`wordle-replay groups`."""

import json

import click

from app.groups import oversight
from app.storage.site import opened_site
from app.terminal import print_table


@click.group()
def groups() -> None:
    """List and delete players' groups."""


@groups.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def list_groups(as_json: bool) -> None:
    """Show every group, the newest first."""
    with opened_site():
        found = oversight.summaries()
    if as_json:
        listed = [each._asdict() | {"created_at": each.created_at.isoformat()} for each in found]
        click.echo(json.dumps(listed))
    elif found:
        print_table(
            ("id", "made", "members", "rounds", "name"),
            [(g.id, g.created_at.date(), g.members, g.rounds, g.name) for g in found],
        )
    else:
        click.echo("There are no groups.")


@groups.command("delete")
@click.argument("group_id", metavar="ID")
def delete_group(group_id: str) -> None:
    """Delete a group and its rounds. Its members keep their games."""
    with opened_site():
        click.echo(f"Deleted the group {oversight.delete_group(group_id)}.")


COMMANDS: list[click.Command] = [groups]
