import os
import socket
import sys
from dataclasses import fields
from pathlib import Path

import click
import pytest

from app.cli import cli as root_command
from app.errors import UserError
from app.server import bodies, front, processes
from app.settings import Settings
from app.web import throttle

DOCS = Path(__file__).parent.parent / "docs"


def every_command(group=root_command, path=()):
    for name, command in group.commands.items():
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from every_command(command, (*path, name))


def test_every_setting_is_documented():
    documented = (DOCS / "running.md").read_text(encoding="utf-8")
    names = [f"WORDLE_{field.name.upper()}" for field in fields(Settings)]
    assert [name for name in names if f"`{name}`" not in documented] == []


@pytest.mark.only_on("sqlite")
@pytest.mark.usefixtures("app")  # which loads every feature
def test_every_rate_limit_is_documented():
    documented = (DOCS / "running.md").read_text(encoding="utf-8").lower()
    modules = [module for name, module in sys.modules.items() if name.startswith("app.")]
    found = (value for module in modules for value in vars(module).values())
    limits = {value for value in found if isinstance(value, throttle.Limit)}
    assert len(limits) >= 9
    for limit in limits:
        assert f"| {limit.what} | {limit.rate.amount:,} " in documented


@pytest.mark.only_on("sqlite")
def test_every_command_has_help_and_is_documented(cli):
    documented = (DOCS / "command-line.md").read_text(encoding="utf-8")
    for path, command in every_command():
        assert cli(*path, "--help").out.startswith("Usage: wordle-replay")
        options = [name for parameter in command.params for name in parameter.opts if "--" in name]
        assert [text for text in (" ".join(path), *options) if text not in documented] == []


def test_the_servers_own_limits_are_documented():
    documented = (DOCS / "running.md").read_text(encoding="utf-8")
    stated = [
        f"{bodies.STALL_SECONDS} seconds for all of a form",
        f"{bodies.UPLOAD_SECONDS // 60} minutes in all",
        f"{bodies.SPOOL_BYTES // 10**6} MB in each worker",
        f"nothing for {front.READER_SECONDS} seconds",
        f"{processes.MOST_CONNECTIONS:,} in each worker",
    ]
    assert [limit for limit in stated if limit not in documented] == []


def test_the_defaults_hold_no_secret():
    defaults = Settings.from_environment({"WORDLE_SITE_NAME": " "})
    assert (defaults.secret_key, defaults.admin_password) == (None, None)
    assert (defaults.site_name, defaults.timezone.key) == ("Wordle Replay", "UTC")
    assert Path(defaults.database.database).parent == defaults.data_dir


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_any_spelling_of_a_postgres_url_will_do(scheme):
    settings = Settings.from_environment({"WORDLE_DATABASE_URL": f"{scheme}://me:pw@db/site"})
    assert (settings.database.drivername, settings.database.host) == ("postgresql+psycopg", "db")


def test_daily_backups_are_refused_for_postgres():
    site = {"WORDLE_DATABASE_URL": "postgres://db/site", "WORDLE_BACKUP_DIR": "/backups"}
    with pytest.raises(UserError, match=r"WORDLE_BACKUP_DIR .* pg_dump"):
        Settings.from_environment(site)


def test_servers_on_one_database_share_a_generated_secret_key(make_app, new_database):
    assert make_app().secret_key == make_app().secret_key
    assert make_app().secret_key != make_app(database_url=new_database()).secret_key


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WORDLE_DATA_DIR", "~no-such-user/site"),
        ("WORDLE_TIMEZONE", "Mars/Olympus"),
        ("WORDLE_TRUSTED_PROXIES", "-1"),
        ("WORDLE_BACKUPS_KEPT", "0"),
        ("WORDLE_DATABASE_URL", "postgres://me:hunter2@one:port,two/site"),
        ("WORDLE_RATE_LIMITS", "maybe"),
        ("WORDLE_FEED_URL", "http://127.0.0.1:1/today.json"),
        ("WORDLE_FEED_URL", "http://127.0.0.1:port/{date}"),
        ("WORDLE_DATABASE_URL", "mysql://me:hunter2@db/site"),
        ("WORDLE_DATABASE_URL", "hunter2"),
        ("WORDLE_DATABASE_URL", "sqlite://"),
    ],
)
@pytest.mark.only_on("sqlite")
def test_a_bad_setting_is_refused_in_one_line_that_names_it(cli, environment, name, value):
    environment.setenv(name, value)
    line = cli("serve").failure
    assert (name in line, "hunter2" in line) == (True, False)


@pytest.mark.only_on("sqlite")
def test_a_taken_port_is_refused_in_one_line(cli):
    with socket.create_server(("127.0.0.1", 0), reuse_port=os.name == "posix") as taken:
        port = taken.getsockname()[1]
        assert f"Can't listen on 127.0.0.1 port {port}" in cli("--port", port).failure


@pytest.mark.only_on("sqlite")
def test_a_database_that_cannot_be_used_is_refused_in_one_line(cli, environment, tmp_path):
    (tmp_path / "notes").write_text("These are not the pages of a database.")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        causes = {
            f"sqlite:///{tmp_path}/notes": "not a database",
            f"sqlite:///{tmp_path}/notes/site.db": "as the data folder",
            f"postgres://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/site": "refused",
        }
        for url, cause in causes.items():
            environment.setenv("WORDLE_DATABASE_URL", url)
            line = cli("answers", "status").failure
            assert (cause in line, "hunter2" in line) == (True, False)


@pytest.mark.parametrize("arguments", [["frobnicate"], ["--port", "x"], ["answers", "show"]])
@pytest.mark.only_on("sqlite")
def test_a_mistyped_command_is_one_line_too(cli, arguments):
    assert cli(*arguments).failure.startswith("Error: ")
