"""Whether the site can be played, and what else its operator should be woken for."""

import logging
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from app.answers import status as answers
from app.games.models import Game, Guess
from app.players.models import Player
from app.storage import backups, damage, values
from app.storage.database import db

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    """Anyone may read this, so it holds no word, path or error text."""

    problems: list[str]
    feed_on: bool | None = None
    todays_word_known: bool | None = None
    backups_on: bool | None = None
    last_backup_at: datetime | None = None


def can_save_a_guess() -> bool:
    """False if the database is damaged. If it is unavailable, raises what a guess would."""
    values.check_writable()
    for model in (Player, Game, Guess):
        # The newest row is on the page where the next will go.
        db.session.execute(select(model).order_by(model.id.desc()).limit(1)).all()
    if cause := damage.noted():
        log.error("The database is damaged, so restore a backup: %s", cause)
    return cause is None


def status() -> Status:
    if not can_save_a_guess():
        return Status(["The database is damaged."])
    words, backup = answers.coverage(), backups.last_backup()
    problems = []
    if words.feed_on and words.current_missing:
        problems.append("Today's word is missing.")
    if backup.overdue:
        problems.append("The daily backup is overdue.")
    return Status(
        problems,
        feed_on=words.feed_on,
        todays_word_known=not words.current_missing,
        backups_on=backup.on,
        last_backup_at=backup.made_at,
    )
