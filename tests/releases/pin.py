"""Has a release make the fixtures that later code is tested against. See docs/promises.md.

Run `python -m tests.releases.pin FOLDER` in a checkout of the release.
"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import time_machine

from app import cli, create_app
from app.admin import access
from app.answers.shipped import original_word
from app.rules import days
from tests.releases import surface
from tests.support import postgres
from tests.support.moments import TODAY, at, path
from tests.support.player import SUGAR, Player
from tests.support.routes import every_route
from tests.support.site import ADMIN_PASSWORD, set_word

TABLES = (
    *("headlines", "days", "openers", "turn-1", "turn-2", "distribution"),
    *("abandoned", "refused", "replayed"),
)
BOARDS = (
    *(f"{SUGAR}?attempt=1", f"{SUGAR}?attempt=2", path(221), path(222), path(223), path(413)),
    *(f"{path(413)}?edition=original", path(TODAY - 21), path(TODAY - 20), path(TODAY - 19)),
)


def play(app, clock):
    """A little of everything, long enough ago for its summaries to be final."""
    phone, laptop, frame = Player(app, "UTC|0"), Player(app), Player(app)
    for number in range(TODAY - 21, TODAY - 18):
        clock.move_to(at(number))
        if number == TODAY - 21:
            set_word(app, number, "fuzzy")
        phone.win(number, turns=3, word="fuzzy" if number == TODAY - 21 else original_word(number))
    phone.play(SUGAR, "crane", "abcde", "sugar")
    laptop.play(SUGAR, "sugar")
    laptop.lose(221)
    phone.play(path(222), "moist")
    phone.post(f"{path(222)}/suggestions", method="frequency")
    phone.win(413, turns=4)
    phone.play(f"{path(413)}?edition=original", "aphid")
    code = phone.recovery_code()
    laptop.post("/recover", code=code)
    phone.post("/settings", hard_mode="on", theme="dark", high_contrast="on")
    phone.play(path(223), "xylyl")
    frame.play("/embed/2022-01-25", "crane", "moist")
    clock.move_to(at(TODAY))
    return phone, laptop, frame, code


def cookies(player, *names, path="/"):
    return {name: player.client.get_cookie(name, path=path).value for name in names}


def describe(page):
    attributes = {name: value for name, value in page.board.attrs.items() if "data-" in name}
    return {"rows": page.rows, "attributes": attributes}


def observe(app, clock, folder):
    phone, laptop, frame, code = play(app, clock)
    operator = Player(app)
    with app.app_context():
        access.set_password(ADMIN_PASSWORD)
    operator.post("/admin/login", password=ADMIN_PASSWORD)
    (folder / "history.csv").write_bytes(phone.client.get("/stats/history.csv").data)
    (folder / "guesses.csv").write_bytes(operator.client.get("/admin/guesses.csv").data)
    seen = {
        "time": (days.now() + timedelta(hours=0.5)).isoformat(),
        "boards": {address: describe(phone.open(address)) for address in BOARDS},
        "record": phone.open("/stats").figures,
        "dashboard": {name: operator.client.get(f"/admin?csv={name}").text for name in TABLES},
        "open_form": phone.open(path(222)).fields,
        "embed_form": frame.page.fields,
        "recovery_code": code,
        "admin_password": ADMIN_PASSWORD,
    }
    laptop.client.post("/settings")  # leaves a message for the next page
    return seen | {
        "phone": cookies(phone, "player", "zone", "preferences"),
        "laptop": cookies(laptop, "player", "session"),
        "operator": cookies(operator, "admin", path="/admin"),
    }


def save_databases(site, folder):
    with closing(sqlite3.connect(site / "wordle.sqlite3")) as live:
        live.execute("VACUUM INTO ?", [str(folder / "site.sqlite3")])
    with postgres.Postgres() as server:
        url = server.new_database()
        cli.main(["move-to-postgres", url])
        command = ["pg_dump", "--inserts", "--no-owner", url]
        lines = subprocess.check_output(command, text=True).splitlines()
    plain = [line for line in lines if line and not line.startswith(("--", "\\"))]
    (folder / "site.postgresql").write_text("\n".join(plain) + "\n")


def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as site, time_machine.travel(at(TODAY - 21)) as clock:
        for name in [name for name in os.environ if name.startswith("WORDLE_")]:
            del os.environ[name]
        os.environ.update(WORDLE_DATA_DIR=site, WORDLE_FEED_URL="off")
        app = create_app()
        seen = observe(app, clock, folder)
        save_databases(Path(site), folder)
        offered = {
            "routes": [f"{method} {address}" for method, address, _ in every_route(app)],
            "commands": surface.commands(),
            "json_keys": surface.json_keys(),
            "settings": surface.settings(),
            "python": surface.python_names(),
        }
    for name, content in (("seen", seen), ("offered", offered)):
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in content.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
