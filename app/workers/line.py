"""Who goes next, when many requests wait for one process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

# Callers who can wait get at most this share of the places, and each of them only a few.
_PATIENT_SHARE = 1 / 3
_PLACES_PER_PATIENT_CALLER = 4


class Caller(NamedTuple):
    name: str = ""  # the same for all of one visitor's requests
    patient: bool = False  # goes only when nobody else is waiting


class NoTurn(Exception):
    """The line was full, or did not move in time."""


@dataclass(eq=False)
class _Ticket:
    caller: Caller
    round: int  # how many tickets its caller already held
    called: threading.Event = field(default_factory=threading.Event)


class Line:
    """One caller is served at a time. A caller's second request goes after everyone's first."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._lock = threading.Lock()
        self._tickets: list[_Ticket] = []  # in order of arrival, the one being served included

    def __len__(self) -> int:
        return len(self._tickets)

    @contextmanager
    def turn(self, caller: Caller, *, seconds: float) -> Iterator[None]:
        """Wait, asleep, for the caller's turn, and hold it until the block ends."""
        ticket = self._join(caller)
        try:
            if not ticket.called.wait(seconds):
                raise NoTurn
            yield
        finally:
            self._leave(ticket)

    def _join(self, caller: Caller) -> _Ticket:
        with self._lock:
            held = sum(ticket.caller == caller for ticket in self._tickets)
            if len(self._tickets) >= self._places or (caller.patient and self._too_patient(held)):
                raise NoTurn
            self._tickets.append(ticket := _Ticket(caller, round=held))
            if len(self._tickets) == 1:
                ticket.called.set()
            return ticket

    def _too_patient(self, held: int) -> bool:
        patient = sum(ticket.caller.patient for ticket in self._tickets)
        return held >= _PLACES_PER_PATIENT_CALLER or patient >= self._places * _PATIENT_SHARE

    def _leave(self, ticket: _Ticket) -> None:
        with self._lock:
            self._tickets.remove(ticket)
            if ticket.called.is_set() and self._tickets:
                min(self._tickets, key=lambda each: (each.caller.patient, each.round)).called.set()
