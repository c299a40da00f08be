"""The one way from a request to the solver."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from app.storage.database import db
from app.web import throttle
from app.workers import queue

P = ParamSpec("P")
T = TypeVar("T")


def solve(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function of the solver in its own process, within the rate limit."""
    throttle.spend(throttle.SOLVER)
    db.session.commit()  # hold no connection while waiting
    return queue.SOLVER.run(function, *args, **kwargs)
