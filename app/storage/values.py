"""Values kept in the database, so that every server and every backup has the same."""

import secrets

from sqlalchemy import delete, insert, select

from app.storage.database import db, upsert
from app.storage.models import SiteValue

_SECRET_KEY = "secret_key"
_SIMULATED = "simulated"


def read_value(name: str) -> str | None:
    return db.session.scalar(select(SiteValue.value).where(SiteValue.name == name))


def write_value(name: str, value: str) -> None:
    db.session.execute(upsert(SiteValue, {"value": value}).values(name=name, value=value))
    db.session.commit()


def delete_value(name: str) -> None:
    db.session.execute(delete(SiteValue).where(SiteValue.name == name))
    db.session.commit()


def settle_value(name: str, proposal: str) -> str:
    """The stored value, which is this proposal only if no other server got there first."""
    db.session.execute(upsert(SiteValue).values(name=name, value=proposal))
    db.session.commit()
    return db.session.get_one(SiteValue, name).value


def swap_value(name: str, expected: str, value: str) -> bool:
    """Set a value, in the caller's transaction, unless it is no longer the one expected."""
    swap = upsert(SiteValue, {"value": value}, only_if=SiteValue.value == expected)
    return (
        db.session.scalar(swap.values(name=name, value=value).returning(SiteValue.name)) is not None
    )


def secret_key() -> str:
    """The site's own key, generated on first use."""
    return read_value(_SECRET_KEY) or settle_value(_SECRET_KEY, secrets.token_hex(32))


def holds_simulated_play() -> bool:
    return read_value(_SIMULATED) is not None


def mark_as_simulated() -> None:
    write_value(_SIMULATED, "yes")


def check_writable() -> None:
    """Commit a write that leaves nothing behind: a locked or full database can still be read."""
    name = f"probe-{secrets.token_hex(8)}"
    db.session.execute(insert(SiteValue).values(name=name, value=""))
    delete_value(name)
