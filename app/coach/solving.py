"""The one way from a request to the solver."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from app.database import db
from app.lanes import lane
from app.web import throttle

P = ParamSpec("P")
T = TypeVar("T")


def solve(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function of the solver in its own process, within the rate limit."""
    throttle.spend(throttle.SOLVER)
    db.session.commit()  # hold no connection while waiting
    return lane.SOLVER.run(function, *args, **kwargs)
