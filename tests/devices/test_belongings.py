"""Merging and deleting cover every table that refers to a player."""

import pytest
from sqlalchemy import Column, ForeignKey, Table, func, insert, select

from app.models import metadata
from app.players import belongings
from app.storage.database import Id, db
from tests.support.groups import Group, send_challenge
from tests.support.moments import path
from tests.support.player import Player
from tests.support.site import count, query


def own_something_in_every_table(player, number):
    """Returns the link of a challenge, which is for another player to take up."""
    player.post(f"{path(number + 10)}/mark")
    Group(player).start_run(number, number + 1)
    player.win(number)
    return send_challenge(player)


def rows_by_player(app):
    """For each column that refers to a player, how many rows each player has."""
    with app.app_context():
        return {
            str(column): dict(
                db.session.execute(select(column, func.count()).group_by(column)).all()
            )
            for column in belongings.references()
        }


@pytest.fixture
def trial_table(app):
    """A table that no code knows of, as a new feature's would be."""
    owner = Column("owner", Id, ForeignKey("players.id", ondelete="CASCADE"))
    table = Table("trial", metadata, owner)
    with app.app_context():
        table.create(db.engine)
    yield table
    metadata.remove(table)


@pytest.fixture
def two_players(app, trial_table):
    one, other = Player(app), Player(app)
    challenges = own_something_in_every_table(one, 220), own_something_in_every_table(other, 221)
    one.post(challenges[1]), other.post(challenges[0])
    code, _ = one.recovery_code(), other.recovery_code()
    with app.app_context():
        db.session.execute(insert(trial_table), [{"owner": 1}, {"owner": 2}])
        db.session.commit()
    rows = rows_by_player(app)
    unfilled = [column for column, owners in rows.items() if owners.keys() != {1, 2}]
    assert unfilled == [], "add these to own_something_in_every_table"
    return other, code, rows


def test_a_merge_hands_over_every_row(app, two_players):
    other, code, before = two_players
    other.post("/recover", code=code)
    assert rows_by_player(app) == {name: {1: sum(rows.values())} for name, rows in before.items()}
    assert [count(app, table) for table in ("groups", "rounds", "challenges")] == [2, 2, 2]


def test_a_deletion_removes_every_row_of_that_player_alone(app, two_players):
    other, _, before = two_players
    other.post("/delete")
    left = {name: {1: rows[1]} for name, rows in before.items()}
    assert rows_by_player(app) == left | {"acceptances.player_id": {}}  # of the other's challenge
    assert [count(app, table) for table in ("groups", "rounds", "challenges")] == [1, 1, 1]
    assert query(app, "SELECT id FROM players") == [(1,)]


def test_a_column_named_after_a_player_is_declared_to_refer_to_one():
    columns = [column for table in metadata.tables.values() for column in table.columns]
    assert {column for column in columns if "player" in column.name} <= set(belongings.references())
