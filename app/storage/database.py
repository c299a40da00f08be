"""The connection to SQLite or PostgreSQL, and the base of every model."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    DateTime,
    Dialect,
    Engine,
    Enum,
    Insert,
    Integer,
    MetaData,
    NullPool,
    Table,
    create_engine,
    exc,
    func,
    select,
)
from sqlalchemy.dialects.postgresql import insert as postgres_insert
from sqlalchemy.dialects.sqlite import insert as sqlite_insert
from sqlalchemy.orm import DeclarativeBase, registry
from sqlalchemy.types import TypeDecorator

from app.storage import sqlite

PATIENCE_SECONDS = 3  # how long to wait for a lock or a connection before giving up

# A locked, full, read-only, damaged or unreachable database, as opposed to a fault in our SQL.
UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

# SQLite numbers rows by itself only in a column declared INTEGER, which has 64 bits there anyway.
Id = BigInteger().with_variant(Integer, "sqlite")
# Or SQLite would give a deleted row's id to the next, and a download would take two people for one.
IDS_NEVER_REUSED = {"sqlite_autoincrement": True}


class Moment(TypeDecorator[datetime]):
    """A time stored in UTC without a zone, since SQLite has no type that keeps one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


_CONSTRAINT_NAMES = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ck": "ck_%(table_name)s_%(constraint_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}
_ENUM_AS_TEXT = Enum(
    StrEnum, native_enum=False, length=8, values_callable=lambda enum: list(map(str, enum))
)


class Model(DeclarativeBase):
    registry = registry(
        metadata=MetaData(naming_convention=_CONSTRAINT_NAMES),
        type_annotation_map={datetime: Moment, StrEnum: _ENUM_AS_TEXT},
    )


db = SQLAlchemy(model_class=Model)


def init_app(app: Flask, url: URL) -> None:
    """Connect the app to its database."""
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = _engine_options(url)
    db.init_app(app)
    with app.app_context():
        _prepare(db.engine)


def connect(url: URL) -> Connection:
    """A connection apart from the app's, for work on a whole database."""
    return _prepare(create_engine(url, poolclass=NullPool, **_connection_options(url))).connect()


@contextmanager
def connected(app: Flask) -> Iterator[None]:
    """Use the database outside a request, and leave no connection open afterwards."""
    with app.app_context():
        try:
            yield
        finally:
            db.session.close()
            db.engine.dispose()


def writing() -> AbstractContextManager[Connection]:
    """A plain connection for the busiest writes, which can't afford a session."""
    engine = db.engine
    if isinstance(engine.pool, sqlite.Pool):
        return engine.pool.turn_to_write(engine, PATIENCE_SECONDS)
    return engine.connect()


def sqlite_file(url: URL) -> Path | None:
    """Where a SQLite database is; None for PostgreSQL."""
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def table_of(model: type[Model]) -> Table:
    """A model's table, for statements that should not pay for the ORM."""
    return Model.metadata.tables[model.__tablename__]


def upsert(
    model: type[Model],
    otherwise: Mapping[str, object] | None = None,
    only_if: ColumnElement[bool] | None = None,
) -> Insert:
    """An INSERT that, if the primary key is taken, sets `otherwise` on that row, or nothing."""
    table = table_of(model)
    statement = sqlite_insert(table) if db.engine.name == "sqlite" else postgres_insert(table)
    if otherwise is None:
        return statement.on_conflict_do_nothing()
    key = list(table.primary_key)
    return statement.on_conflict_do_update(index_elements=key, set_=otherwise, where=only_if)


def add_row(connection: Connection, statement: Insert, values: Mapping[str, object]) -> int:
    """Run a prebuilt INSERT, and return the new row's id."""
    key: Any = connection.execute(statement, values).inserted_primary_key
    return int(key[0])


def continue_numbering(connection: Connection, table: Table, last_used: int | None = None) -> None:
    """After rows are added with their ids, PostgreSQL has to be told where those end.

    `last_used` is for a table whose newest rows have been deleted.
    """
    if connection.engine.name != "sqlite" and (key := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        last = func.greatest(func.max(key), last_used or None)
        connection.execute(select(func.setval(sequence, last)))


def cause_of(error: Exception) -> str:
    """What the database said, on one line and without the SQL."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _connection_options(url: URL) -> dict[str, Any]:
    # Parameters are answers and tokens, and error messages end up in logs.
    waiting = {"timeout": PATIENCE_SECONDS} if sqlite_file(url) else {}
    return {"hide_parameters": True, "connect_args": waiting}


def _engine_options(url: URL) -> dict[str, Any]:
    """Options under which a database in trouble fails soon, and is used again once it is back."""
    pool = (
        {"poolclass": sqlite.Pool, "max_overflow": -1}
        if sqlite_file(url)
        else {"pool_pre_ping": True}
    )
    return (
        _connection_options(url) | pool | {"pool_timeout": PATIENCE_SECONDS, "pool_use_lifo": True}
    )


def _prepare(engine: Engine) -> Engine:
    if file := sqlite_file(engine.url):
        sqlite.prepare(engine, file)
    else:
        from app.storage import postgres  # its driver is slow to import, and large

        postgres.prepare(engine, PATIENCE_SECONDS)
    return engine
