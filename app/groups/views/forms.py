"""What every form of these pages does."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from app.errors import UserError
from app.storage.database import db
from app.web import throttle

GROUP = "/groups/<key:group_id>"

View: TypeAlias = Callable[..., ResponseReturnValue]


def form_of(page: Callable[..., Any]) -> Callable[[View], View]:
    """Limit a change's rate. If it is refused, undo it and show its page again with the reason.

    The page takes the same URL parts as the change, and `problem`.
    """

    def decorate(change: View) -> View:
        @wraps(change)
        def view(**parts: Any) -> ResponseReturnValue:
            throttle.spend(throttle.GROUP_CHANGES)
            try:
                return change(**parts)
            except UserError as problem:
                db.session.rollback()
                return page(**parts, problem=str(problem)), 422

        return view

    return decorate


def back_to_groups(message: str) -> ResponseReturnValue:
    flash(message)
    return redirect(url_for("groups.index"), 303)
