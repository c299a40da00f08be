"""All that a release offered to other programs is still on offer."""

import json
from pathlib import Path

import pytest

from tests.releases import surface


@pytest.fixture(params=sorted(Path(__file__).parent.glob("v*")), ids=lambda folder: folder.name)
def offered(request):
    return json.loads((request.param / "offered.json").read_text())


def missing(released, today):
    gone = {name: set(items) - set(today.get(name, ())) for name, items in released.items()}
    return {name: items for name, items in gone.items() if items or name not in today}


def takes_the_same_calls(released, today):
    """Arguments keep their places, and may gain a default. Each new one has a default."""
    kept = [name if name in today else f"{name}=" for name in released]
    by_place = [name for name in kept if not name.startswith("*")]
    return (
        today[: len(by_place)] == by_place
        and set(kept) <= set(today)
        and all(name.endswith("=") for name in set(today) - set(kept))
    )


def test_every_route_is_still_served(app, offered):
    routes = app.url_map.bind("localhost")
    for route in offered["routes"]:
        method, address = route.split()
        assert routes.test(address, method), route


def test_every_command_keeps_its_flags_and_their_choices(offered):
    assert missing(offered["commands"], surface.commands()) == {}


def test_json_output_keeps_its_keys(offered):
    assert missing(offered["json_keys"], surface.json_keys()) == {}


def test_every_setting_is_still_read(offered):
    assert set(offered["settings"]) <= set(surface.settings())


def test_every_python_name_keeps_its_path_and_its_arguments(offered):
    for name, released in offered["python"].items():
        assert takes_the_same_calls(released, surface.arguments(name)), name


@pytest.mark.parametrize(
    ("today", "verdict"),
    [
        (["rows", "hard=", "more=", "*count"], True),
        (["rows=", "hard=", "*count="], True),
        (["rows", "more=", "hard=", "*count"], False),
        (["rows", "hard", "*count"], False),
        (["rows", "hard=", "*count", "*more"], False),
        (["rows", "hard="], False),
    ],
)
def test_a_change_of_arguments_is_noticed(today, verdict):
    assert takes_the_same_calls(["rows", "hard=", "*count"], today) == verdict
