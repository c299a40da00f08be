"""What is known of the daily backup. Making it is the job of `app.operations`."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from app.rules import days
from app.settings import current_settings
from app.storage import values
from app.storage.database import db

_TRIED, _MADE, _ERROR = "backup_tried_at", "backup_made_at", "backup_error"
_OVERDUE_AFTER = timedelta(hours=26)


@dataclass(frozen=True)
class LastBackup:
    on: bool
    made_at: datetime | None  # of the last one that succeeded
    tried_at: datetime | None
    error: str | None  # why the last try failed

    @property
    def overdue(self) -> bool:
        recent = self.made_at is not None and abs(days.now() - self.made_at) < _OVERDUE_AFTER
        return self.on and not recent


def last_backup() -> LastBackup:
    return LastBackup(
        on=current_settings().backup_dir is not None,
        made_at=_read_moment(_MADE),
        tried_at=_read_moment(_TRIED),
        error=values.read_value(_ERROR),
    )


def claim_try(after: LastBackup, now: datetime) -> bool:
    """True for just one of the workers that saw the same last backup."""
    seen = after.tried_at.isoformat() if after.tried_at else ""
    claimed = values.swap_value(_TRIED, seen, now.isoformat())
    db.session.commit()
    return claimed


def record_success(tried_at: datetime) -> None:
    values.delete_value(_ERROR)
    values.write_value(_MADE, tried_at.isoformat())


def record_failure(error: str) -> None:
    values.write_value(_ERROR, error)


def _read_moment(name: str) -> datetime | None:
    text = values.read_value(name)
    return datetime.fromisoformat(text) if text else None
