import gc
import os
import shutil
from functools import partial

import pytest
import time_machine
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from werkzeug.routing import Rule

from app import cli as command_line
from app import create_app
from app.settings import Settings, read_database_url
from app.storage import schema
from app.storage.database import db
from tests.support import postgres as postgres_support
from tests.support.compiled import COMPILED_TEMPLATES, cached_builder
from tests.support.feed import Feed
from tests.support.moments import NOW, TODAY
from tests.support.player import Player
from tests.support.server import clock_at
from tests.support.site import ADMIN_PASSWORD, Result

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


DATABASES = ("sqlite", "postgresql")


def pytest_addoption(parser):
    parser.addoption("--database", choices=[*DATABASES, "both"], default="sqlite")
    parser.addoption("--no-skips", action="store_true", help="fail where a program is missing")


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(kind): the other kind of database adds nothing")


def pytest_collection_finish():
    """Each test's app leaves much garbage, and collecting it would walk every module each time."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def pytest_generate_tests(metafunc):
    """A test that uses a site's database runs on each kind asked for. Any other runs once."""
    if "database_kind" in metafunc.fixturenames:
        asked = metafunc.config.getoption("database")
        only = metafunc.definition.get_closest_marker("only_on")
        kinds = only.args if only else DATABASES if asked == "both" else [asked]
        metafunc.parametrize("database_kind", kinds)


@pytest.fixture(scope="session")
def require(pytestconfig):
    """Skip a test whose program isn't installed; or fail it, as CI asks."""

    def require(found, name):
        if not found:
            give_up = pytest.fail if pytestconfig.getoption("no_skips") else pytest.skip
            give_up(f"{name} is not installed")

    return require


@pytest.fixture(scope="session")
def postgres(require):
    require(postgres_support.binaries(), "PostgreSQL")
    with postgres_support.Postgres() as server:
        yield server


@pytest.fixture
def new_postgres_database(postgres):
    made = []

    def new(copy_of=None):
        made.append(postgres.new_database(copy_of))
        return made[-1]

    yield new
    for url in made:
        postgres.drop(url)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "wordle.sqlite3"
    schema.migrate(read_database_url(f"sqlite:///{file}"))
    return file


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    url = postgres.new_database()
    schema.migrate(read_database_url(url))
    return url


@pytest.fixture
def empty_database(request, database_kind, tmp_path_factory):
    """Makes the URL of a database with no tables."""
    if database_kind == "postgresql":
        return request.getfixturevalue("new_postgres_database")
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('site')}/wordle.sqlite3"


@pytest.fixture
def new_database(request, database_kind, empty_database):
    """Makes the URL of a new site's database, by copying one that was migrated once for the run."""
    if database_kind == "postgresql":
        return partial(empty_database, copy_of=request.getfixturevalue("migrated_postgres"))

    def new():
        url = empty_database()
        shutil.copy(request.getfixturevalue("migrated_sqlite"), url.removeprefix("sqlite:///"))
        return url

    return new


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """No test may reach the developer's own site, or the real feed."""
    for name in [name for name in os.environ if name.startswith("WORDLE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("WORDLE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("WORDLE_FEED_URL", "off")


@pytest.fixture
def clock():
    with time_machine.travel(NOW) as traveller:
        yield traveller


@pytest.fixture
def environment(monkeypatch, new_database, clock):
    """Points this process, and any that it starts, at a new site."""
    monkeypatch.setenv("WORDLE_DATABASE_URL", new_database())
    monkeypatch.setenv("WORDLE_ADMIN_PASSWORD", ADMIN_PASSWORD)
    return monkeypatch


@pytest.fixture
def make_app(environment):
    """Starts an app on the test's site. Keywords override settings, and None unsets one."""
    apps = []
    environment.setattr(Rule, "_compile_builder", cached_builder)

    def make_app(**overrides):
        changes = {f"WORDLE_{name.upper()}": value or "" for name, value in overrides.items()}
        apps.append(create_app(Settings.from_environment(os.environ | changes)))
        apps[-1].testing = True
        apps[-1].jinja_env.bytecode_cache = COMPILED_TEMPLATES
        return apps[-1]

    yield make_app
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def player(app):
    return Player(app)


@pytest.fixture
def admin(app):
    operator = Player(app)
    operator.client.post("/admin/login", data={"password": ADMIN_PASSWORD})
    return operator


@pytest.fixture
def cli(environment, capsys):
    def run(*arguments):
        capsys.readouterr()
        try:
            command_line.main([str(argument) for argument in arguments])
            status = 0
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def feed(environment):
    with Feed(horizon=TODAY + 20) as stand_in:
        environment.setenv("WORDLE_FEED_URL", stand_in.url)
        yield stand_in


@pytest.fixture
def server_clock(environment):
    """Variables that give a real server the tests' own time."""
    return clock_at(NOW)
