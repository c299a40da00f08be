"""What is particular to PostgreSQL.

Nothing here lasts longer than a transaction: no start-up option, session setting or prepared
statement. So a pooler such as PgBouncer may hand each transaction to another connection.
"""

from typing import Any, TypeVar

import psycopg
from flask import has_request_context
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, Engine, event

T = TypeVar("T")

STATEMENT_SECONDS = 10  # for a statement that a request is waiting on
# So that long work outside a request notices, within a minute, a server that has vanished.
_KEEP_ALIVE = {"keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}


def prepare(engine: Engine, patience_seconds: int) -> None:
    """Set up each connection so that a locked, frozen or missing server is an error, and soon."""

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> _TimedConnection:
        defaults = {"connect_timeout": patience_seconds, **_KEEP_ALIVE}
        connection = _TimedConnection.connect(*args, prepare_threshold=None, **defaults | options)
        connection.patience_seconds = patience_seconds
        return connection

    @event.listens_for(engine, "begin")
    def limit_waits_for_locks(connection: Connection) -> None:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{patience_seconds}s'")


class _TimedConnection(psycopg.Connection[Any]):
    """Keeps its own time, since a frozen server enforces none of its time limits."""

    patience_seconds: int

    def wait(self, gen: PQGen[T], *args: Any, **options: Any) -> T:
        if self.pgconn.transaction_status == TransactionStatus.IDLE:
            options["timeout"] = self.patience_seconds  # a ping, or the start of a transaction
        elif has_request_context():
            options["timeout"] = STATEMENT_SECONDS
        try:
            return super().wait(gen, *args, **options)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer in {options['timeout']} seconds") from None
