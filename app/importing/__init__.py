"""Bringing results that were played elsewhere."""

from flask import Flask


def init_app(app: Flask) -> None:
    pass
