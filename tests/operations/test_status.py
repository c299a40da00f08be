from datetime import timedelta

import pytest

from app.operations.daily_backup import back_up_if_due
from tests.support.moments import TODAY
from tests.support.site import set_word


def status_of(app):
    reply = app.test_client().get("/statusz")
    assert reply.json["ok"] == (reply.status_code == 200) == (not reply.json["problems"])
    assert "Set-Cookie" not in reply.headers
    return reply


def test_a_missing_word_is_a_problem_only_while_the_feed_is_on(make_app, feed):
    assert status_of(make_app(feed_url="off")).json == {
        "ok": True,
        "problems": [],
        "feed_on": False,
        "todays_word_known": False,
        "backups_on": False,
        "last_backup_at": None,
    }
    app = make_app()
    missing = status_of(app)
    assert (missing.status_code, missing.json["problems"]) == (503, ["Today's word is missing."])
    set_word(app, TODAY - 1, "fuzzy")
    set_word(app, TODAY, "fuzzy")
    assert (status_of(app).status_code, "fuzzy" in status_of(app).text.lower()) == (200, False)


@pytest.mark.only_on("sqlite")
def test_a_backup_is_overdue_after_26_hours(make_app, tmp_path, clock):
    app = make_app(backup_dir=str(tmp_path))
    with app.app_context():
        back_up_if_due()
    clock.shift(timedelta(hours=25))
    assert status_of(app).json["last_backup_at"].endswith("+00:00")
    assert status_of(app).status_code == 200
    clock.shift(timedelta(hours=2))
    assert status_of(app).json["problems"] == ["The daily backup is overdue."]
