"""The `wordle-replay` command."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import click
from sqlalchemy.exc import DatabaseError

from app.admin import commands as admin
from app.answers import commands as answers
from app.coach import commands as coach
from app.demo import commands as demo
from app.difficulty import commands as difficulty
from app.errors import UserError
from app.groups import commands as groups
from app.operations import commands as operations
from app.server import commands as server
from app.storage.database import UNAVAILABLE, cause_of

_FEATURES = (server, operations, answers, coach, difficulty, groups, admin, demo)

cli = click.Group(
    "wordle-replay",
    help="Play today's Wordle, or any past one. With no command, serves the site.",
    commands=[command for feature in _FEATURES for command in feature.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(package_name="wordle-replay")(cli)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. Any failure that a person can act on is one line and a non-zero exit."""
    given = list(sys.argv[1:] if arguments is None else arguments)
    if not given or (given[0].startswith("-") and given[0] not in ("-h", "--help", "--version")):
        given.insert(0, "serve")
    try:
        cli.main(given, prog_name="wordle-replay", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as help_wanted:
        click.echo(help_wanted.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except click.Abort:
        _fail("Stopped", 130)
    except UserError as error:
        _fail(str(error))
    except (DatabaseError, *UNAVAILABLE) as error:
        _fail(f"The database can't be used: {cause_of(error)}")
    except OSError as error:
        _fail(f"Can't read or write {error.filename or 'the output'}: {error.strerror or error}")


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"Error: {' '.join(message.split())}", err=True)
    raise SystemExit(status)
