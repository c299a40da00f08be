"""The results that a preview's form carries back, so that the server keeps nothing meanwhile."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer

from app.errors import UserError
from app.games.models import ImportKind
from app.results.findings import Result


class Parcel(NamedTuple):
    kind: ImportKind
    results: list[Result]


def pack(kind: ImportKind, by_sender: Mapping[str, Sequence[Result]]) -> str:
    """Signed, so that what comes back needs no second check."""
    return _serializer().dumps([kind, by_sender])


def unpack(packed: str, sender: str) -> Parcel:
    try:
        kind, by_sender = _serializer().loads(packed)
    except BadData:
        raise UserError("That preview is incomplete. Bring your results again.") from None
    if sender not in by_sender:
        raise UserError("No name was chosen, so nothing was saved. Go back and tap your name.")
    return Parcel(ImportKind(kind), list(map(Result._make, by_sender[sender])))


def _serializer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="brought results")
