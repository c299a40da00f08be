"""What each release stored, in files that it made itself, opens whole in today's code."""

import csv
import json
import shutil
from datetime import datetime
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from tests.releases.pin import describe
from tests.support.moments import path
from tests.support.player import Player

RELEASES = sorted(Path(__file__).parent.glob("v*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def seen(release):
    return json.loads((release / "seen.json").read_text())


@pytest.fixture
def app(release, seen, make_app, empty_database, clock):
    clock.move_to(datetime.fromisoformat(seen["time"]))
    url = empty_database()
    if url.startswith("sqlite"):
        shutil.copy(release / "site.sqlite3", make_url(url).database)
    else:
        with psycopg.connect(url) as connection:
            connection.execute((release / "site.postgresql").read_text())
    return make_app(database_url=url, admin_password=None)


def returning(app, cookies):
    player = Player(app)
    for name, value in cookies.items():
        player.client.set_cookie(name, value)
    return player


def assert_same_but_for_new_columns(today, released):
    old, new = (list(csv.reader(text.splitlines())) for text in (released, today))
    assert [row[: len(old[0])] for row in new] == old


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_each_linked_device_finds_every_board_and_figure(app, seen, device):
    player = returning(app, seen[device])
    for address, board in seen["boards"].items():
        today = describe(player.open(address))
        assert today["rows"] == list(map(tuple, board["rows"]))
        assert today["attributes"].items() >= board["attributes"].items()
    assert player.open("/stats").figures.items() >= seen["record"].items()


def test_settings_and_a_waiting_message_survive(app, seen):
    settings = returning(app, seen["phone"]).open("/settings").soup
    chosen = {field["name"]: field.get("value") for field in settings.select("input[checked]")}
    assert chosen.items() >= {"hard_mode": None, "high_contrast": None, "theme": "dark"}.items()
    assert "Settings saved." in returning(app, seen["laptop"]).open("/stats").text


def test_the_recovery_code_still_brings_the_record(app, seen):
    page = Player(app).post("/recover", code=seen["recovery_code"])
    assert page.figures.items() >= seen["record"].items()


def test_pages_left_open_go_on_with_their_games(app, seen):
    frame = Player(app).post("/embed/2022-01-25/guess", guess="sugar", **seen["embed_form"])
    assert frame.words == ["crane", "moist", "sugar"]
    phone = returning(app, seen["phone"])
    page = phone.post(f"{path(222)}/guess", guess="crane", **seen["open_form"])
    assert page.words == ["moist", "crane"]


def test_the_operator_is_still_signed_in_and_sees_the_same_figures(app, seen):
    operator = returning(app, seen["operator"])
    for name, table in seen["dashboard"].items():
        assert_same_but_for_new_columns(operator.client.get(f"/admin?csv={name}").text, table)
    signed_in = Player(app).client.post("/admin/login", data={"password": seen["admin_password"]})
    assert signed_in.location == "/admin"


def test_both_downloads_keep_their_columns_and_rows(app, seen, release):
    client = returning(app, seen["phone"] | seen["operator"]).client
    for address in ("/stats/history.csv", "/admin/guesses.csv"):
        released = (release / Path(address).name).read_text()
        assert_same_but_for_new_columns(client.get(address).text, released)
