import os
import shutil
import subprocess
import sys
from datetime import UTC, date, datetime
from importlib import resources

import pytest
import time_machine

from app.rules.zones import reported_zone


@pytest.mark.parametrize(
    ("report", "day"),
    [
        ("America/Vancouver|-420", 25),
        ("America/Los_Angeles|-420", 25),  # a browser that knows of a rule that we don't
        ("America/Los_Angeles|-480", 24),
    ],
)
def test_the_date_is_the_one_on_the_players_own_clock(report, day):
    moment = datetime(2026, 12, 25, 7, 30, tzinfo=UTC)
    with time_machine.travel(moment):
        assert moment.astimezone(reported_zone(report)).date() == date(2026, 12, day)


def test_the_systems_own_zone_files_are_not_read(tmp_path):
    (tmp_path / "Asia").mkdir()
    shutil.copy(resources.files("tzdata") / "zoneinfo/UTC", tmp_path / "Asia/Tokyo")
    ask = "from app.rules.zones import *; print(datetime.now(named_zone('Asia/Tokyo')))"
    old_system = os.environ | {"PYTHONTZPATH": str(tmp_path)}
    assert b"+09:00" in subprocess.check_output([sys.executable, "-c", ask], env=old_system)
