"""How each member did on one date. This is all that is shown before the viewer has played."""

from collections.abc import Sequence
from typing import NamedTuple

from app.groups.rosters import Member, Roster
from app.record import entries
from app.record.record import Record
from app.rules.counting import Entry
from app.rules.outcomes import LOSS


class Score(NamedTuple):
    member: Member
    entry: Entry | None  # the date's result, or else a game in play, or else its mark

    @property
    def result(self) -> Entry | None:
        return self.entry if self.entry and self.entry.finished else None


class DayScores(NamedTuple):
    roster: Roster
    number: int
    scores: list[Score]  # the best first, and those who haven't played last

    @property
    def own(self) -> Score:
        return next(score for score in self.scores if score.member == self.roster.me)

    @property
    def finished(self) -> list[Score]:
        return [score for score in self.scores if score.result]


def on(number: int, groups: Sequence[Roster]) -> list[DayScores]:
    """For each of these groups, in two queries."""
    players = {player_id for roster in groups for player_id in roster.player_ids}
    played = entries.by_player(list(players), range(number, number + 1))
    shown = {player: Record(own, number).days.get(number) for player, own in played.items()}

    def of_group(roster: Roster) -> DayScores:
        scores = (Score(member, shown.get(member.player_id)) for member in roster.members)
        return DayScores(roster, number, sorted(scores, key=_best_first))

    return list(map(of_group, groups))


def _best_first(score: Score) -> tuple[int, bool]:
    return score.result.result if score.result else LOSS + 1, score.entry is None
