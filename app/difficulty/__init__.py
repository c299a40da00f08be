"""How hard each puzzle is for people, and whether a player is getting better."""

from flask import Flask


def init_app(app: Flask) -> None:
    pass
