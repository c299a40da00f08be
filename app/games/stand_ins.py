"""Keeping a stand-in that was on a player's screen when the official word arrived.

Only the server says what is a stand-in. It signs that into the page, for that player and date.
"""

import hmac

from flask import current_app

from app.players.visitor import Visitor

_PASS_BYTES = 12


def pass_for(visitor: Visitor, number: int) -> str:
    key, claim = current_app.config["SECRET_KEY"], f"stand-in:{visitor.digest}:{number}"
    return hmac.digest(key.encode(), claim.encode(), "sha256")[:_PASS_BYTES].hex()


def is_valid(shown: str, visitor: Visitor, number: int) -> bool:
    return bool(shown) and shown.isascii() and hmac.compare_digest(shown, pass_for(visitor, number))
