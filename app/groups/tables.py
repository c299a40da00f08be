"""A group's table for a period, with all that its page shows beside it."""

from dataclasses import dataclass
from typing import NamedTuple

from limits import parse

from app.groups import race, standings
from app.groups.periods import Period
from app.groups.race import Race
from app.groups.rosters import Roster
from app.groups.standings import Standing
from app.record import entries
from app.rules.counting import Entry
from app.web import throttle

CSV_HEADER = ("nickname", "played", "won", "points")
# Such a table can take seconds to add up, so one address may ask for only so many.
_HUGE = 50_000  # members times dates
_HUGE_TABLES = throttle.Limit("very large tables", parse("20/minute"))


class Day(NamedTuple):
    number: int
    players: int
    own: Entry | None


@dataclass(frozen=True)
class Table:
    roster: Roster
    period: Period
    standings: list[Standing]

    @property
    def race(self) -> Race | None:
        return race.of(self.standings, self.roster.me)

    @property
    def text(self) -> str:
        return standings.as_text(self.roster.name, self.period.title, self.standings)

    @property
    def csv_rows(self) -> list[tuple[str, int, int, int]]:
        return [
            (each.member.nickname, each.outcomes.played, each.outcomes.won, each.points)
            for each in self.standings
        ]

    def days(self, today: int) -> list[Day]:
        """Each date up to the viewer's today, and a later one if somebody has played it."""
        own = next(each for each in self.standings if each.member == self.roster.me).results
        every_day = (
            Day(number, sum(number in each.results for each in self.standings), own.get(number))
            for number in self.period.numbers
        )
        return [day for day in every_day if day.number <= today or day.players]


def load(roster: Roster, period: Period) -> Table:
    if len(roster.members) * len(period.numbers) > _HUGE:
        throttle.spend(_HUGE_TABLES)
    played = entries.by_player(roster.player_ids, period.numbers)
    return Table(roster, period, standings.table(roster.members, played))
