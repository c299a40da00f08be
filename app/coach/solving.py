"""The one way from a request to the solver."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ParamSpec, TypeVar

from limits import parse

from app.players.visitor import current_visitor
from app.storage.database import db
from app.web import throttle
from app.workers import queue
from app.workers.line import Caller

P = ParamSpec("P")
T = TypeVar("T")

# Counted apart from hints, so that one person's experiments can't use up a whole classroom's.
LAB = throttle.Limit("requests to the lab", parse("900/minute"))


def solve(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function of the solver in its own process, for a hint or a review."""
    throttle.spend(throttle.SOLVER)
    return _run(partial(function, *args, **kwargs), patient=False)


def experiment(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The same for the lab, which lets every hint and review go first."""
    throttle.spend(LAB)
    return _run(partial(function, *args, **kwargs), patient=True)


def take_steps(steps: Iterable[Callable[[], object]]) -> None:
    """Do a long experiment a step at a time, so that a hint never waits for more than one."""
    for step in steps:
        _run(step, patient=True)


def _run(call: Callable[[], T], *, patient: bool) -> T:
    db.session.commit()  # hold no connection while waiting
    visitor = current_visitor()
    name = throttle.address() if visitor.is_new else visitor.digest
    return queue.SOLVER.run_for(Caller(name, patient), call)
