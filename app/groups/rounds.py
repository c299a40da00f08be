"""Starting, ending and reading a group's rounds. A group plays one at a time."""

import random
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from sqlalchemy import ColumnElement, insert, select, update

from app.answers import services as answers
from app.errors import UserError
from app.groups import limits, rosters, scorecards
from app.groups.errors import Missing, NotAllowed, RoundUnderWay
from app.groups.models import Round, RoundPuzzle
from app.groups.rosters import Roster
from app.groups.scorecards import Course, Scorecard
from app.players.visitor import Visitor
from app.record import entries
from app.record.record import Record
from app.rules import days
from app.storage.database import add_row, db
from app.web.formats import counted, long_date

_PAGE_SIZE = 10


def draw(roster: Roster, size: int | None) -> list[int]:
    """Puzzles that are past everywhere and that no member has played, official ones if possible."""
    if size is None or size not in limits.DRAWS:
        *fewer, most = map(str, limits.DRAWS)
        raise UserError(f"A round drawn at random has {', '.join(fewer)} or {most} puzzles.")
    past = range(days.oldest_current_number(days.now()))
    unplayed = set(past)
    for played in entries.by_player(roster.player_ids).values():
        unplayed -= Record(played, today=past.stop).days.keys()
    if len(unplayed) < size:
        raise UserError(
            f"That needs {size} past puzzles that no member has played, and this group has"
            f" {counted(len(unplayed), 'such puzzle')} left. Choose fewer, or a run of dates."
        )
    official = unplayed - answers.unknown_among(past)
    return random.sample(sorted(official if len(official) >= size else unplayed), size)


def run_of_dates(first: str, last: str) -> range:
    try:
        start, end = sorted(days.number_of(date.fromisoformat(each)) for each in (first, last))
    except ValueError:
        raise UserError("A run needs a first and a last date, written like 2022-03-01.") from None
    if reason := days.why_closed(start, days.now()) or days.why_closed(end, days.now()):
        raise UserError(reason)
    numbers = range(start, end + 1)
    if len(numbers) > limits.RUN_OF_DATES:
        latest = long_date(days.date_of(start + limits.RUN_OF_DATES - 1))
        raise UserError(
            f"A run can have {limits.RUN_OF_DATES} dates; that has {len(numbers):,}."
            f" End it by {latest}."
        )
    return numbers


def start(
    visitor: Visitor, group_id: str, numbers: Sequence[int], *, drawn: bool, after: int | None
) -> int:
    """Start the round that follows `after`, the latest on the member's page. Returns its ordinal.

    Of two members who start one at once, the second waits for the lock and then finds the first's.
    """
    roster, ordinal = rosters.load_to_change(visitor, group_id), 1
    if previous := latest(roster):
        ordinal = previous.course.ordinal + 1
        if not previous.over or after not in (None, previous.course.ordinal):
            raise RoundUnderWay(previous.course.ordinal)
    if ordinal > limits.ROUNDS:
        raise UserError(f"A group can keep {limits.ROUNDS:,} rounds. Make a new group for more.")
    add_round(group_id, ordinal, numbers, drawn=drawn, started_by=roster.me.id)
    db.session.commit()
    return ordinal


def add_round(
    group_id: str, ordinal: int, numbers: Sequence[int], *, drawn: bool, started_by: int | None
) -> None:
    """Part of the caller's transaction. It closes the round before."""
    _close(group_id)
    place = {"group_id": group_id, "ordinal": ordinal}
    origin = {"drawn": drawn, "started_by": started_by, "started_at": days.now()}
    round_id = add_row(db.session.connection(), insert(Round), place | origin)
    db.session.execute(insert(RoundPuzzle), [{"round_id": round_id, "number": n} for n in numbers])


def end(visitor: Visitor, group_id: str, ordinal: int) -> None:
    """Settle a round as it stands, without waiting for the rest."""
    card = scorecard(rosters.load_to_change(visitor, group_id), ordinal)
    if not card.over:
        if not card.may_be_ended(days.now()):
            raise NotAllowed(
                f"For its first {limits.DAYS_BEFORE_ANYONE_ENDS_A_ROUND} days, only the group’s"
                " owner or whoever started a round can end it."
            )
        _close(group_id)
    db.session.commit()


def scorecard(roster: Roster, ordinal: int) -> Scorecard:
    for card in _scorecards([roster], Round.ordinal == ordinal):
        return card
    raise Missing


def latest(roster: Roster) -> Scorecard | None:
    return next(iter(page(roster, size=1)), None)


def page(roster: Roster, *, before: int | None = None, size: int = _PAGE_SIZE) -> list[Scorecard]:
    """The group's rounds, the latest first."""
    ordinals = select(Round.ordinal).where(Round.group_id == roster.id)
    if before is not None:
        ordinals = ordinals.where(Round.ordinal < before)
    newest = ordinals.order_by(Round.ordinal.desc()).limit(size).correlate(None)
    return _scorecards([roster], Round.ordinal.in_(newest))


def current_with(number: int, groups: Sequence[Roster]) -> list[Scorecard]:
    """The rounds of these groups that hold this puzzle, and that nobody has closed."""
    holds_it = select(RoundPuzzle).where(RoundPuzzle.round_id == Round.id).filter_by(number=number)
    return _scorecards(groups, Round.closed_at.is_(None), holds_it.correlate(Round).exists())


def _scorecards(groups: Sequence[Roster], *conditions: ColumnElement[bool]) -> list[Scorecard]:
    """In three queries, however many rounds and members there are."""
    by_id = {roster.id: roster for roster in groups}
    lines = db.session.execute(
        select(Round, RoundPuzzle.number)
        .join(RoundPuzzle)
        .where(Round.group_id.in_(by_id), *conditions)
        .order_by(Round.id.desc(), RoundPuzzle.number)
    )
    courses = [
        Course(
            group_id=stored.group_id,
            ordinal=stored.ordinal,
            numbers=tuple(line.number for line in puzzles),
            drawn=stored.drawn,
            started_by=stored.started_by,
            started_at=stored.started_at,
            closed_at=stored.closed_at,
        )
        for stored, puzzles in groupby(lines, lambda line: line.Round)
    ]
    if not courses:
        return []
    players = {each for course in courses for each in by_id[course.group_id].player_ids}
    played = entries.by_player(list(players), {n for course in courses for n in course.numbers})
    return [scorecards.fill_in(by_id[course.group_id], course, played) for course in courses]


def _close(group_id: str) -> None:
    still_open = update(Round).where(Round.group_id == group_id, Round.closed_at.is_(None))
    db.session.execute(still_open.values(closed_at=days.now()))
