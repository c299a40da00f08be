"""Which dates have their official word. Holds no word, so it spoils nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from app.answers import services, sync
from app.rules import days
from app.settings import current_settings


@dataclass(frozen=True)
class Span:
    first: int
    last: int

    def __str__(self) -> str:
        ends = sorted({self.first, self.last})
        return " to ".join(f"{days.date_of(number)} (#{number})" for number in ends)


@dataclass(frozen=True)
class Coverage:
    puzzles: int  # whose date has begun
    final: int
    gaps: list[Span]
    provisional: list[Span]
    current_missing: bool  # some date that is today somewhere has no official word
    feed_on: bool
    last_success_at: datetime | None
    last_error: str | None
    last_error_at: datetime | None
    next_round_at: datetime | None


def coverage() -> Coverage:
    now, state = days.now(), sync.feed_state()
    newest = days.newest_number(now)
    missing = services.unknown_among(range(newest + 1))
    return Coverage(
        puzzles=newest + 1,
        final=len(services.final_words()),
        gaps=spans(missing),
        provisional=spans(services.provisional_answers()),
        current_missing=max(missing, default=-1) >= days.oldest_current_number(now),
        feed_on=current_settings().feed_url is not None,
        last_success_at=state.last_success_at,
        last_error=state.last_error,
        last_error_at=state.last_error_at,
        next_round_at=state.next_round_at,
    )


def spans(numbers: Iterable[int]) -> list[Span]:
    """Each run of consecutive puzzles."""
    return [Span(first=run.start, last=run[-1]) for run in days.runs(numbers)]
