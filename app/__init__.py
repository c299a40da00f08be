"""Wordle Replay."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from app.settings import Settings


def create_app(settings: "Settings | None" = None) -> "Flask":
    """Build the app and bring its database up to date. Settings default to the environment's."""
    # Imported here so that the solver's process can import this package without loading Flask.
    from app import factory

    return factory.build(settings)
