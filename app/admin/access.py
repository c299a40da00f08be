"""The admin password, and who is signed in with it."""

import hmac
import secrets
from datetime import timedelta

from flask import current_app
from sqlalchemy import ColumnElement, delete, select
from werkzeug.security import check_password_hash, generate_password_hash

from app.admin.models import SignIn
from app.answers.services import CLOCKS_DIFFER_BY
from app.errors import UserError
from app.rules import days
from app.settings import current_settings
from app.storage import values
from app.storage.database import db

SIGN_IN_LASTS = timedelta(hours=12)
SHORTEST_PASSWORD = 8
_PASSWORD_HASH = "admin_password_hash"


def generate_first_password() -> str | None:
    """Make a password if the site has none. Of servers that start together, one gets it back."""
    if _credential():
        return None
    password = secrets.token_urlsafe(15)
    hashed = generate_password_hash(password)
    return password if values.settle_value(_PASSWORD_HASH, hashed) == hashed else None


def set_password(password: str) -> None:
    """Change the stored password, which ends every sign-in."""
    if len(password.strip()) < SHORTEST_PASSWORD:
        raise UserError(f"The password needs at least {SHORTEST_PASSWORD} characters")
    db.session.execute(delete(SignIn))
    values.write_value(_PASSWORD_HASH, generate_password_hash(password.strip()))


def sign_in(password: str) -> str | None:
    """A token for the cookie, if the password is right."""
    if not _is_right(password.strip()):
        return None
    token, now = secrets.token_urlsafe(32), days.now()
    db.session.execute(delete(SignIn).where(~_is_valid()))
    db.session.add(SignIn(digest=_digest(token), expires_at=now + SIGN_IN_LASTS))
    db.session.commit()
    return token


def is_signed_in(token: str) -> bool:
    if not token:
        return False
    valid = select(SignIn.digest).where(SignIn.digest == _digest(token), _is_valid())
    return db.session.scalar(valid) is not None


def sign_out(token: str) -> None:
    db.session.execute(delete(SignIn).where(SignIn.digest == _digest(token)))
    db.session.commit()


def _is_valid() -> ColumnElement[bool]:
    """A sign-in made while the clock was set ahead must not last that much longer."""
    now = days.now()
    return (SignIn.expires_at > now) & (SignIn.expires_at <= now + SIGN_IN_LASTS + CLOCKS_DIFFER_BY)


def _is_right(password: str) -> bool:
    if configured := current_settings().admin_password:
        return hmac.compare_digest(password.encode(), configured.encode())
    hashed = values.read_value(_PASSWORD_HASH)
    return hashed is not None and check_password_hash(hashed, password)


def _credential() -> str | None:
    return current_settings().admin_password or values.read_value(_PASSWORD_HASH)


def _digest(token: str) -> str:
    """Keyed with the password, so that changing it in the environment ends sign-ins too."""
    key = f"{current_app.config['SECRET_KEY']}:{_credential()}"
    return hmac.digest(key.encode(), token.encode(), "sha256").hex()
