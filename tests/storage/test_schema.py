import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine, insert, select

from app.admin.filters import Filters
from app.models import metadata
from app.settings import read_database_url
from app.storage import schema
from app.storage.database import continue_numbering, db
from tests.support.moments import TODAY, path
from tests.support.player import SUGAR
from tests.support.recount import assert_dashboard_equals_log
from tests.support.site import dump, query, set_word


def test_the_models_and_the_migrations_agree(app):
    with app.app_context():
        context = MigrationContext.configure(db.session.connection())
        assert compare_metadata(context, metadata) == []


@pytest.mark.parametrize("revision", schema.revisions()[:-1])
def test_a_populated_database_upgrades_with_nothing_lost(
    app, make_app, empty_database, player, revision
):
    set_word(app, TODAY, "fuzzy")
    player.play(SUGAR, "crane", "sugar")
    player.play(path(TODAY), "moist")
    player.recovery_code()

    url, old = empty_database(), MetaData()
    schema.migrate(read_database_url(url), revision)
    engine = create_engine(read_database_url(url), poolclass=NullPool)
    old.reflect(engine, only=lambda name, _: name not in ("alembic_version", "feed_state"))
    with app.app_context(), engine.begin() as connection:
        for table in old.sorted_tables:
            if rows := db.session.execute(select(table)).all():
                connection.execute(insert(table), [row._asdict() for row in rows])
                continue_numbering(connection, metadata.tables[table.name])

    upgraded = make_app(database_url=url)
    before, after = dump(app), dump(upgraded)
    assert len(after["guesses"]) == 3
    assert {name: after[name] for name in old.tables} == {name: before[name] for name in old.tables}
    returning = player.with_same_cookie(upgraded)
    assert_dashboard_equals_log(upgraded, Filters(spoilers=True))
    assert returning.play(f"{path(TODAY)}?edition=official", "fuzzy").words == ["moist", "fuzzy"]


def test_a_database_from_a_newer_release_is_refused_and_left_alone(app, cli):
    query(app, "UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer release" in cli("answers", "status").failure
    assert query(app, "SELECT version_num FROM alembic_version") == [("9999",)]
