"""How a round stands. It is worked out from the games each time, so a guess writes nothing here."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from app.groups import limits, standings
from app.groups.rosters import Member, Roster
from app.groups.standings import EntriesByPlayer, Standing


@dataclass(frozen=True)
class Course:
    """A round's puzzles, and when it ran."""

    group_id: str
    ordinal: int
    numbers: tuple[int, ...]  # in the order of play, which is that of their dates
    drawn: bool
    started_by: int | None  # a member's id, until they leave
    started_at: datetime
    closed_at: datetime | None


@dataclass(frozen=True)
class Scorecard:
    roster: Roster
    course: Course
    standings: list[Standing]

    @property
    def waiting_for(self) -> list[Member]:
        return [each.member for each in self.standings if not _has_finished(each, self.course)]

    @property
    def over(self) -> bool:
        return self.course.closed_at is not None or not self.waiting_for

    @property
    def leaders(self) -> list[Standing]:
        """The winners, once it is over."""
        return standings.leaders(self.standings)

    @property
    def own(self) -> Standing | None:
        """None for a viewer who joined the group after the round."""
        return next((each for each in self.standings if each.member == self.roster.me), None)

    @property
    def text(self) -> str:
        title = f"Round {self.course.ordinal}{'' if self.over else ', so far'}"
        return standings.as_text(self.roster.name, title, self.standings)

    def next_puzzle(self, after: int = -1) -> int | None:
        """The viewer's next one without a result, going round to any that they skipped."""
        if self.over or (own := self.own) is None:
            return None
        left = [number for number in self.course.numbers if number not in own.results]
        return min(left, key=lambda number: (number <= after, number), default=None)

    def may_be_ended(self, now: datetime) -> bool:
        """By the viewer. After a while anyone may, or one absent member could stall the group."""
        me, patience = self.roster.me, timedelta(days=limits.DAYS_BEFORE_ANYONE_ENDS_A_ROUND)
        in_charge = me == self.roster.owner or me.id == self.course.started_by
        return in_charge or now >= self.course.started_at + patience


def fill_in(roster: Roster, course: Course, entries: EntriesByPlayer) -> Scorecard:
    """Nothing played after the round was closed counts, nor anyone who joined after it was over."""
    numbers, closed_at = set(course.numbers), course.closed_at
    members = [each for each in roster.members if not closed_at or each.joined_at <= closed_at]
    in_time = {
        member.player_id: [
            entry
            for entry in entries.get(member.player_id, ())
            if entry.number in numbers and (not closed_at or entry.moment <= closed_at)
        ]
        for member in members
    }
    table = standings.table(members, in_time)
    players = _joined_in_time(sorted(table, key=lambda each: each.member.id), course)
    if len(players) < len(members):
        table = standings.table(players, in_time)
    return Scorecard(roster, course, table)


def _joined_in_time(by_seniority: Sequence[Standing], course: Course) -> list[Member]:
    """Members, up to the first who joined when all before them had finished.

    It takes two to finish a round, so whoever plays one alone can still be joined by a friend.
    """
    players: list[Member] = []
    finished_at = course.started_at
    for standing in by_seniority:
        if len(players) >= 2 and standing.member.joined_at > finished_at:
            break
        if not _has_finished(standing, course):
            return [each.member for each in by_seniority]
        players.append(standing.member)
        moments = (entry.moment for entry in standing.results.values())
        finished_at = max(finished_at, standing.member.joined_at, *moments)
    return players


def _has_finished(standing: Standing, course: Course) -> bool:
    return len(standing.results) == len(course.numbers)
