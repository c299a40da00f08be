"""Points and places. A win in N earns 7 − N points, and a loss or a missed day none."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from app.groups import names
from app.groups.rosters import Member
from app.rules.counting import Entry, what_counts
from app.rules.outcomes import LOSS, Outcomes
from app.web.formats import counted

EntriesByPlayer: TypeAlias = Mapping[int, Sequence[Entry]]


@dataclass(frozen=True)
class Standing:
    member: Member
    results: dict[int, Entry]  # by puzzle number
    earned: dict[int, int]  # the points for each of those
    outcomes: Outcomes
    points: int
    place: int


def table(members: Iterable[Member], entries: EntriesByPlayer) -> list[Standing]:
    """Best first. Equal points share a place: 9, 7, 7 and 2 points come 1st, 2nd, 2nd and 4th."""
    results = {each: what_counts(entries.get(each.player_id, ())).by_date for each in members}
    earned = {
        member: {number: LOSS - entry.result for number, entry in by_date.items()}
        for member, by_date in results.items()
    }
    points = {member: sum(by_date.values()) for member, by_date in earned.items()}
    ranking = sorted(points.values(), reverse=True)
    return [
        Standing(
            member=member,
            results=results[member],
            earned=earned[member],
            outcomes=_outcomes(earned[member].values()),
            points=points[member],
            place=ranking.index(points[member]) + 1,
        )
        for member in sorted(points, key=lambda each: (-points[each], not results[each]))
    ]


def leaders(standings: Sequence[Standing]) -> list[Standing]:
    """Those in first place who have played at all."""
    return [each for each in standings if each.place == 1 and each.results]


def as_text(group_name: str, title: str, standings: Sequence[Standing]) -> str:
    """For a chat. No line begins with a name, so none can be taken for a command or a formula."""
    lines = [
        f"{each.place}. {names.in_plain_text(each.member.nickname)}:"
        f" {counted(each.points, 'point')} ({each.outcomes.played:,} played)"
        for each in standings
    ]
    return "\n".join([f"Wordle table for {names.in_plain_text(group_name)}", title, "", *lines])


def _outcomes(earned: Iterable[int]) -> Outcomes:
    return Outcomes.of((LOSS - points, games) for points, games in Counter(earned).items())
