"""The operator's settings, read from the environment."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from flask import current_app
from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.errors import UserError
from app.rules.zones import named_zone

OFFICIAL_FEED = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
MOST_PROXIES = 10
MOST_BACKUPS = 1000

# PostgreSQL's form for a primary and its standbys: postgresql://user@one:5432,two:5432/name
_SEVERAL_HOSTS = re.compile(
    r"(?P<start>[\w+]+://(?:[^/]*@)?)(?P<hosts>[^/?@]*,[^/?@]*)(?P<end>[/?].*|)"
)


@dataclass(frozen=True)
class Settings:
    """Each field is set by the variable WORDLE_ and its name in capitals."""

    data_dir: Path = field(default_factory=lambda: user_data_path("wordle-replay", False))
    database_url: URL | None = None
    secret_key: str | None = field(default=None, repr=False)
    admin_password: str | None = field(default=None, repr=False)
    feed_url: str | None = OFFICIAL_FEED
    rate_limits: bool = True
    timezone: ZoneInfo = field(default_factory=lambda: ZoneInfo("UTC"))
    trusted_proxies: int = 0
    site_name: str = "Wordle Replay"
    backup_dir: Path | None = None
    backups_kept: int = 7

    @property
    def database(self) -> URL:
        """The database that was named, or else SQLite in the data folder."""
        default = URL.create("sqlite", database=str(self.data_dir / "wordle.sqlite3"))
        return self.database_url or default

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        """Read every variable that is set and not blank."""
        values = {}
        for name, read in _READERS.items():
            variable = f"WORDLE_{name.upper()}"
            if text := environment.get(variable, "").strip():
                try:
                    values[name] = read(text)
                except ValueError as problem:
                    raise UserError(f"{variable} {problem}") from None
        settings = cls(**values)
        if settings.backup_dir and settings.database.get_backend_name() != "sqlite":
            raise UserError("WORDLE_BACKUP_DIR is for SQLite: unset it, and back up with pg_dump")
        return settings


def current_settings() -> Settings:
    """The settings of the running app."""
    settings: Settings = current_app.config["SETTINGS"]
    return settings


def read_database_url(text: str) -> URL:
    """A SQLite or PostgreSQL URL. Errors never quote it, since it may hold a password."""
    try:
        url = _parse_url(text)
    except (ArgumentError, ValueError):
        raise ValueError("must be a URL such as postgresql://user:password@host/name") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise ValueError("must begin with sqlite:// or postgresql://")
    if not url.database or url.database == ":memory:":
        raise ValueError("must name a SQLite file, as in sqlite:////srv/wordle.sqlite3")
    # Flask-SQLAlchemy would put a relative path inside the installed package's folder.
    return URL.create("sqlite", database=str(_read_path(url.database)))


def _parse_url(text: str) -> URL:
    """SQLAlchemy takes several hosts only as query parameters."""
    several = _SEVERAL_HOSTS.fullmatch(text)
    if several is None:
        return make_url(text)
    url = make_url(several["start"] + several["end"])
    servers = [urlsplit(f"//{server}") for server in several["hosts"].split(",")]
    addresses = {
        "host": ",".join(unquote(server.hostname or "") for server in servers),
        "port": ",".join(str(server.port or 5432) for server in servers),
    }
    # Or a standby that is listed first would be chosen, and refuse every guess.
    return url.set(query={"target_session_attrs": "read-write", **url.query, **addresses})


def _read_path(text: str) -> Path:
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"begins with the home of an unknown user: {text!r}") from None


def _read_feed_url(text: str) -> str | None:
    if text.lower() == "off":
        return None
    problem = ValueError("must be off, or an http or https address with {date} in it")
    try:
        address = urlsplit(text)
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        raise problem from None
    if not usable or "{date}" not in text:
        raise problem
    return text


def _read_switch(text: str) -> bool:
    if text.lower() not in ("on", "off"):
        raise ValueError(f"must be on or off, not {text!r}")
    return text.lower() == "on"


def _read_zone(text: str) -> ZoneInfo:
    if (zone := named_zone(text)) is None:
        raise ValueError(f"must be a time zone such as Europe/Paris, not {text!r}")
    return zone


def _read_proxy_count(text: str) -> int:
    if text not in map(str, range(MOST_PROXIES + 1)):
        raise ValueError(f"must be a count of proxies from 0 to {MOST_PROXIES}, not {text!r}")
    return int(text)


def _read_backup_count(text: str) -> int:
    if text not in map(str, range(1, MOST_BACKUPS + 1)):
        raise ValueError(f"must be a count of backups from 1 to {MOST_BACKUPS}, not {text!r}")
    return int(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "data_dir": _read_path,
    "database_url": read_database_url,
    "secret_key": str,
    "admin_password": str,
    "feed_url": _read_feed_url,
    "rate_limits": _read_switch,
    "timezone": _read_zone,
    "trusted_proxies": _read_proxy_count,
    "site_name": str,
    "backup_dir": _read_path,
    "backups_kept": _read_backup_count,
}
