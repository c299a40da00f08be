from datetime import timedelta
from functools import partial

import pytest

from app.operations.daily_backup import back_up_if_due
from app.rules import days
from app.storage.backups import last_backup
from tests.support.moments import TODAY
from tests.support.player import SUGAR
from tests.support.site import count, together

pytestmark = pytest.mark.only_on("sqlite")
DAY = timedelta(days=1)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def app(make_app, folder):
    return make_app(backup_dir=str(folder), backups_kept="2")


def do_chore(app):
    with app.app_context():
        back_up_if_due()
        return last_backup()


def name_of(number):
    return f"wordle-{days.date_of(number)}.sqlite3"


def names_in(folder):
    return {file.name for file in folder.iterdir()}


def test_one_worker_makes_one_backup_a_day_and_it_restores(app, make_app, player, folder, caplog):
    player.play(SUGAR, "crane")
    with caplog.at_level("INFO"):
        together(*[partial(do_chore, app)] * 4)
        assert not do_chore(app).overdue
    assert caplog.text.count("Backed up") == 1
    assert count(make_app(database_url=f"sqlite:///{folder / name_of(TODAY)}"), "guesses") == 1


def test_only_the_oldest_daily_backups_and_unfinished_ones_are_deleted(app, folder, clock):
    (folder / f".unfinished-{name_of(1)}x").mkdir(parents=True)
    (folder / "wordle-before-upgrade.sqlite3").touch()
    for _ in range(4):
        do_chore(app)
        clock.shift(DAY)
    kept = {name_of(TODAY + 2), name_of(TODAY + 3), "wordle-before-upgrade.sqlite3"}
    assert names_in(folder) == kept


def test_a_failure_is_recorded_keeps_what_there_is_and_is_tried_again(app, folder, clock):
    made_at = do_chore(app).made_at
    (folder / name_of(TODAY + 1)).write_text("in the way")
    clock.shift(DAY)
    failed = do_chore(app)
    assert ("not an earlier backup" in failed.error, failed.made_at) == (True, made_at)
    (folder / name_of(TODAY + 1)).unlink()
    assert (do_chore(app), names_in(folder)) == (failed, {name_of(TODAY)})
    clock.shift(timedelta(minutes=31))
    assert (do_chore(app).error, len(names_in(folder))) == (None, 2)


def test_a_folder_that_cannot_be_made_is_named(app, folder):
    folder.write_text("a file")
    last = do_chore(app)
    assert (str(folder) in last.error, last.overdue) == (True, True)


def test_backups_go_on_after_a_clock_that_was_ahead_is_corrected(app, folder, clock):
    clock.shift(10 * DAY)
    do_chore(app)
    clock.shift(-10 * DAY)
    assert not do_chore(app).overdue
    assert name_of(TODAY) in names_in(folder)


def test_without_the_setting_nothing_is_made_or_overdue(make_app):
    last = do_chore(make_app())
    assert (last.on, last.tried_at, last.overdue) == (False, None, False)
