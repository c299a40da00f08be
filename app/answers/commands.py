"""`wordle-replay answers`."""

from pathlib import Path
from typing import BinaryIO, TextIO, get_args

import click

from app.answers import services, status, sync
from app.answers.importer import transfer
from app.answers.importer.changes import Changes
from app.answers.importer.table import DateOrder
from app.answers.shipped import original_word
from app.errors import UserError
from app.rules import days, finder
from app.rules.editions import Edition, has_two_editions
from app.settings import Settings, current_settings
from app.storage.site import opened_site, refuse_live_database
from app.terminal import progress_bar
from app.web.formats import counted, moment


@click.group()
def answers() -> None:
    """Look up, fetch, import and export the official words."""


@answers.command()
@click.argument("puzzle", metavar="DATE|NUMBER")
@click.option("--edition", type=click.Choice(list(map(str, Edition))), default="official")
def show(puzzle: str, edition: str) -> None:
    """Print a puzzle's word."""
    now = days.now().astimezone(Settings.from_environment().timezone)
    number = finder.find_one(puzzle, days.number_of(now.date()))
    if edition == Edition.ORIGINAL and has_two_editions(number):
        click.echo(original_word(number))
        return
    with opened_site():
        word, provisional = services.final_words().get(number), services.provisional_answers()
        remedy = "`answers sync`" if current_settings().feed_url else "`answers import`"
    if word is None:
        state = "provisional, since it was read early" if number in provisional else "not known yet"
        raise UserError(
            f"The official word of #{number} ({days.date_of(number)}) is {state}:"
            f" try {remedy}, or --edition original"
        )
    click.echo(word)


@answers.command("status")
def show_status() -> None:
    """Show which dates have their word, without showing any."""
    with opened_site():
        coverage = status.coverage()
    error = coverage.last_error and f"{coverage.last_error} (at {moment(coverage.last_error_at)})"
    click.echo(f"Official words: {coverage.final:,} of {coverage.puzzles:,} puzzles so far")
    click.echo(f"Gaps: {', '.join(map(str, coverage.gaps)) or 'none'}")
    click.echo(f"Provisional: {', '.join(map(str, coverage.provisional)) or 'none'}")
    click.echo(f"Feed: {'on' if coverage.feed_on else 'off'}")
    click.echo(f"Last read: {moment(coverage.last_success_at)}")
    click.echo(f"Last error: {error or 'none'}")


@answers.command("sync")
def sync_now() -> None:
    """Fetch the missing words now, whatever the back-off."""
    with opened_site():
        feed_url = current_settings().feed_url
        if feed_url is None:
            raise UserError("The feed is off: unset WORDLE_FEED_URL, or use `answers import`")
        with progress_bar("Reading the feed") as report:
            result = sync.sync(feed_url, report)
            stored = f"Stored {counted(result.stored, 'word')}"
            if result.errors:
                raise UserError(f"{stored}, but could not read {result.errors[0]}")
    click.echo(stored)


@answers.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Allow changing a word that is already known.")
@click.option("--dates", type=click.Choice(get_args(DateOrder)), help="How to read 03/04/2022.")
@click.option("--dry-run", is_flag=True, help="Say what would be added and changed; store nothing.")
def import_file(file: BinaryIO, replace: bool, dates: DateOrder | None, dry_run: bool) -> None:
    """Load a table of dates or numbers and words: all of it, or nothing.

    FILE is CSV or other delimited text, JSON, or Markdown.
    """
    with opened_site():
        changes = transfer.read_changes(file, dates)
        if not dry_run:
            transfer.store(changes, replace=replace)
    early = f" ({changes.added_early:,} provisional)" if changes.added_early else ""
    added, replaced = counted(len(changes.added), "word") + early, len(changes.replaced)
    if dry_run:
        click.echo(
            f"Would add {added} and replace {replaced:,}; {changes.unchanged:,} already known"
        )
        _list_changes(changes, replace=replace)
    else:
        click.echo(f"Added {added}, replaced {replaced:,}, already knew {changes.unchanged:,}")
    if doubt := changes.doubt():
        click.echo(f"Warning: {doubt}", err=True)


def _list_changes(changes: Changes, *, replace: bool) -> None:
    for span in status.spans(entry.number for entry in changes.added):
        click.echo(f"New: {span}")
    for entry in changes.replaced:
        click.echo(changes.describe(entry))
    if changes.conflicts and not replace:
        click.echo("This file changes words whose dates have begun, so it needs --replace.")
    click.echo("Nothing was stored.")


@answers.command()
@click.argument("file", type=click.File("w", lazy=True), default="-")
def export(file: TextIO) -> None:
    """Write every final word as CSV, to FILE or standard output."""
    with opened_site():
        refuse_live_database(current_settings().database, Path(file.name))
        click.echo("\n".join(transfer.exported_lines()), file)


COMMANDS: list[click.Command] = [answers]
