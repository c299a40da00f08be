"""Drawing the dashboard's rows from a tally. No database here."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from app.admin import rows
from app.admin.filters import Filters
from app.admin.rows import Count, Day, Headlines, Opener, Replayed, ScoredPuzzle, WordShare
from app.admin.tables import MINIMUM_SAMPLE
from app.rollups import keys
from app.rollups.keys import NO_RESULT, PLAYER_DAYS, Measure
from app.rollups.tally import Grid, Integers, Tally
from app.rules import days
from app.rules.colours import MAX_TURNS
from app.rules.outcomes import LOSS, Outcomes
from app.rules.words import Word

_BUCKETS = np.arange(LOSS + 1)  # enough for a result, a turn or a number of guesses
_TURNS = range(1, MAX_TURNS + 1)


class Figures:
    """The figures of a range of days. `limit` keeps the top rows of a ranking; None keeps all."""

    def __init__(
        self, tally: Tally, filters: Filters, start: date, end: date, limit: int | None
    ) -> None:
        self._tally, self._limit = tally, limit
        self._numbers = range(days.number_of(start), days.number_of(end) + 1)
        self._all = filters.segments(current=True)
        self._unspoilt = filters.segments(current=filters.spoilers)

    def headlines(self) -> Headlines:
        by_day, outcomes = self.days(), self.outcomes()
        players = sum(day.new + day.returning for day in by_day)
        return Headlines(
            daily_players=players / len(by_day) if by_day else None,
            new_players=sum(day.new for day in by_day),
            games=sum(day.games for day in by_day),
            guesses=sum(day.guesses for day in by_day),
            percent_won=rows.percent_won(outcomes),
            average_guesses=outcomes.average,
        )

    def days(self) -> list[Day]:
        played = self._grid(Measure.GAMES, self._all)
        games = played.by_subject(played.counts.sum(axis=1))
        guesses = played.by_subject(played.counts @ _BUCKETS)
        new, returning = self._players_by_day()
        return [
            Day(
                date=days.date_of(number),
                new=new.get(number, 0),
                returning=returning.get(number, 0),
                games=games.get(number, 0),
                guesses=guesses.get(number, 0),
            )
            for number in self._numbers
        ]

    def outcomes(self) -> Outcomes:
        return _outcomes(self._grid(Measure.RESULTS, self._all).counts.sum(axis=0))

    def hidden_games(self) -> int:
        """Games of current puzzles, which tables of words and puzzles leave out."""
        hidden = [segment for segment in self._all if segment not in self._unspoilt]
        return int(self._grid(Measure.GAMES, hidden).counts.sum())

    def abandoned(self) -> list[Count]:
        by_guesses_made = self._grid(Measure.ABANDONED, self._all).row(keys.NO_SUBJECT)
        return [Count(str(turn), by_guesses_made[turn - 1]) for turn in _TURNS]

    def openers(self) -> list[Opener]:
        grid = self._grid(Measure.OPENERS, self._unspoilt)
        games = grid.counts.sum(axis=1)
        all_games = int(games.sum())
        return [
            Opener.of(rank, _word(grid, at), int(games[at]), all_games, _outcomes(grid.counts[at]))
            for rank, at in enumerate(self._top(games), 1)
        ]

    def words_by_turn(self) -> dict[int, list[WordShare]]:
        grid = self._grid(Measure.WORDS, self._unspoilt)

        def commonest(guesses: Integers) -> list[WordShare]:
            total = int(guesses.sum())
            return [
                WordShare(_word(grid, at), int(guesses[at]), 100 * int(guesses[at]) / total)
                for at in self._top(guesses)
            ]

        return {turn: commonest(grid.counts[:, turn]) for turn in _TURNS}

    def turns_of(self, word: Word) -> list[Count]:
        by_turn = self._grid(Measure.WORDS, self._unspoilt).row(keys.word_subject(word))
        return [Count(str(turn), by_turn[turn]) for turn in _TURNS]

    def replayed(self) -> list[Replayed]:
        grid = self._grid(Measure.REPLAYS, self._unspoilt)
        games = grid.counts.sum(axis=1)
        return [
            Replayed(date=_date(grid, at), word=_word(grid, at), games=int(games[at]))
            for at in self._top(games)
        ]

    def puzzles(self) -> list[ScoredPuzzle]:
        """Every puzzle that has been finished, in order, with its difficulty."""
        grid = self._grid(Measure.RESULTS, self._unspoilt)
        finished = (grid.counts.sum(axis=1) - grid.counts[:, NO_RESULT]).tolist()
        scores = (grid.counts @ _BUCKETS).tolist()
        losses = grid.counts[:, LOSS].tolist()
        return [
            ScoredPuzzle(
                date=_date(grid, at),
                word=_word(grid, at),
                games=games,
                score=scores[at] / games,
                percent_won=100 * (games - losses[at]) / games,
            )
            for at, games in enumerate(finished)
            if games
        ]

    def hardest_and_easiest(self) -> tuple[list[ScoredPuzzle], list[ScoredPuzzle]]:
        sampled = [puzzle for puzzle in self.puzzles() if puzzle.games >= MINIMUM_SAMPLE]
        hardest = sorted(sampled, key=lambda puzzle: -puzzle.score)
        easiest = sorted(sampled, key=lambda puzzle: puzzle.score)
        return hardest[: self._limit], easiest[: self._limit]

    def _players_by_day(self) -> tuple[dict[int, int], dict[int, int]]:
        """The new and the returning players who played a game that passes the filters."""
        grid = self._tally.grid(Measure.PLAYERS, [keys.NO_SEGMENT], len(PLAYER_DAYS))
        passes = np.array([not day.segments.isdisjoint(self._all) for day in PLAYER_DAYS])
        is_new = np.array([day.is_new for day in PLAYER_DAYS])
        new = grid.counts[:, passes & is_new].sum(axis=1)
        returning = grid.counts[:, passes & ~is_new].sum(axis=1)
        return grid.by_subject(new), grid.by_subject(returning)

    def _grid(self, measure: Measure, segments: Sequence[int]) -> Grid:
        return self._tally.grid(measure, segments, len(_BUCKETS))

    def _top(self, counts: Integers) -> list[int]:
        """Places of the largest counts above zero. Ties stay in the order of their subjects."""
        order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        places: list[int] = order[: self._limit].tolist()
        return places


def _outcomes(by_result: Integers) -> Outcomes:
    return Outcomes(tuple(by_result[NO_RESULT + 1 :].tolist()))


def _word(grid: Grid, at: int) -> Word:
    return keys.word_of(int(grid.subjects[at]))


def _date(grid: Grid, at: int) -> date:
    return days.date_of(keys.number_of(int(grid.subjects[at])))
