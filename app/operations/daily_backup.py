"""One backup for each UTC date, in the folder that the settings name."""

import logging
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from app.errors import UserError
from app.operations import copying
from app.rules import days
from app.settings import current_settings
from app.storage import backups
from app.storage.backups import LastBackup

_RETRY_AFTER = timedelta(minutes=30)  # a try that failed, was killed, or is still running
_DAILY_FILES = "wordle-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].sqlite3"

log = logging.getLogger(__name__)


def back_up_if_due() -> None:
    """What every worker calls now and then. One of them does the work."""
    settings, now = current_settings(), days.now()
    if settings.backup_dir is None:
        return
    file, last = settings.backup_dir / f"wordle-{now.date()}.sqlite3", backups.last_backup()
    if not (_is_due(last, file, now) and backups.claim_try(last, now)):
        return
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for draft in file.parent.glob(f"{copying.DRAFT_PREFIX}wordle-????-??-??.sqlite3*"):
            shutil.rmtree(draft)  # left by a server that was killed
        copying.back_up(settings.database, file)
        _delete_oldest(besides=file, kept=settings.backups_kept)
    except OSError as error:
        _fail(f"Can't use {error.filename} for backups: {error.strerror}")
    except UserError as error:
        _fail(str(error))
    else:
        backups.record_success(now)
        log.info("Backed up to %s", file)


def _is_due(last: LastBackup, file: Path, now: datetime) -> bool:
    if last.tried_at is not None and last.tried_at != last.made_at:
        return abs(now - last.tried_at) >= _RETRY_AFTER
    # Unlike Path.exists, glob says no where the folder can't be read, and the try then says why.
    is_there = any(file.parent.glob(file.name))
    return last.made_at is None or last.made_at.date() != now.date() or not is_there


def _delete_oldest(*, besides: Path, kept: int) -> None:
    others = sorted(set(besides.parent.glob(_DAILY_FILES)) - {besides}, reverse=True)
    for file in others[kept - 1 :]:
        file.unlink()


def _fail(reason: str) -> None:
    log.error("The daily backup failed: %s", reason)
    backups.record_failure(reason)
