"""Runs migrations on the connection that the app hands over, or for the `alembic` command."""

from alembic import context
from sqlalchemy import Connection, create_engine

from app.models import metadata
from app.settings import Settings


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if handed_over := context.config.attributes.get("connection"):
    run(handed_over)
else:
    with create_engine(Settings.from_environment().database).begin() as opened:
        run(opened)
