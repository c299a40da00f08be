from concurrent.futures import ThreadPoolExecutor

import pytest

from app.workers.line import Caller, Line, NoTurn
from tests.support.server import wait_until


def serve_in_order(line, callers):
    """Line the callers up behind someone who is being served. Return who was served, in order."""
    served, refused = [], []

    def visit(caller):
        try:
            with line.turn(caller, seconds=30):
                served.append(caller.name)
        except NoTurn:
            refused.append(caller.name)

    with ThreadPoolExecutor(len(callers)) as pool, line.turn(Caller("first"), seconds=0):
        for count, caller in enumerate(callers, start=2):
            pool.submit(visit, caller)
            wait_until(lambda count=count: len(line) + len(refused) == count)
    return served


def test_a_callers_second_request_goes_after_everyones_first():
    assert serve_in_order(Line(9), [Caller(name) for name in "aaabcb"]) == list("abcaba")


def test_patient_callers_go_last():
    callers = [Caller("lab", patient=True), Caller("a"), Caller("a")]
    assert serve_in_order(Line(9), callers) == ["a", "a", "lab"]


def test_patient_callers_leave_most_places_to_the_others():
    one_visitor = [Caller("loop", patient=True)] * 10
    many_visitors = [Caller(f"lab {number}", patient=True) for number in range(10)]

    served = serve_in_order(Line(18), [*one_visitor, *many_visitors, *[Caller("hint")] * 11])

    assert served == ["hint"] * 11 + ["loop", "lab 0", "lab 1"] + ["loop"] * 3


def test_a_caller_who_gives_up_does_not_hold_up_the_line():
    line = Line(2)
    with line.turn(Caller(), seconds=0), pytest.raises(NoTurn), line.turn(Caller(), seconds=0.01):
        pytest.fail("Two were served at once")
    assert serve_in_order(line, [Caller("next")]) == ["next"]
