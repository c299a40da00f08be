"""The `best` method: a search for the guess that loses least, then takes the fewest guesses.

It is branch and bound over a shortlist of guesses in each position. That finds the known optima
but proves nothing. Its work is counted, never timed, so its result is the same on any machine.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.rules.colours import Row
from app.rules.words import Word
from app.solver import splits
from app.solver.matrix import COLOURS, WIN, Codes, Indices, Integers
from app.solver.position import Position

Group: TypeAlias = tuple[int, ...]  # words that the colours have not told apart, likeliest first
Cost: TypeAlias = int  # over a group: each word's weight times its guesses, plus LOSS if it is lost

LOSS = 10**9  # dearer than any number of guesses

_SCAN_WORK = 300_000  # what a scan of the guesses costs over and above its cells
_SCREENED = 64  # how many of the legal guesses get an estimate
_SMALL_GROUP = 14  # a larger group is seldom settled by one of its own words


class Effort(NamedTuple):
    """How hard a search tries."""

    width: int  # how many guesses it tries for each group
    hard_width: int  # how many in hard mode, where a guess also decides which may follow it
    width_at_risk: int  # how many, while all those that it has tried can lose
    work: float  # in cells of the colour matrix

    def is_spent(self, tried: int, *, hard: bool, at_risk: bool) -> bool:
        """Have enough guesses been tried for one group?"""
        usual = self.hard_width if hard else self.width
        return tried >= (self.width_at_risk if at_risk else usual)


THOROUGH = Effort(width=10, hard_width=24, width_at_risk=32, work=150_000_000)
HASTY = Effort(width=1, hard_width=1, width_at_risk=3, work=150_000_000)


class Outlook(NamedTuple):
    """What to expect from a guess, if the search plays on from it."""

    risk: float  # the chance of losing
    guesses: float  # this one included


class _Option(NamedTuple):
    guess: Word
    codes: Codes  # its colours against the group
    floor: Cost = 0  # it cannot cost less


class _OutOfWork(Exception):
    """The search has done as much as it may."""


Ranking: TypeAlias = dict[Word, Outlook | None]  # best first, with an outlook where one is known


def rank(position: Position, count: int, efforts: Sequence[Effort] = (THOROUGH, HASTY)) -> Ranking:
    """The best guesses: by the first of the efforts that finishes, or else by their estimates."""
    options = _Search(position, THOROUGH).first_options()
    for effort in efforts:
        with suppress(_OutOfWork):
            costs = _Search(position, effort).lowest_costs(options, count, efforts[0])
            best = sorted(position.preferred_first(costs), key=costs.__getitem__)[:count]
            return {guess: _outlook(position, costs[guess]) for guess in best}
    return dict.fromkeys(option.guess for option in options[:count])


def outlooks(position: Position, guesses: Sequence[Word], effort: Effort) -> list[Outlook] | None:
    """What the search expects from any guesses; None if it runs out of work."""
    search = _Search(position, effort)
    column = position.lexicon.matrix.column
    options = [_Option(guess, column(guess, position.contenders)) for guess in guesses]
    try:
        costs = [search.cost_of_guess(option, *search.root) for option in options]
    except _OutOfWork:
        return None
    return [_outlook(position, cost) for cost in costs]


def rough_outlook(position: Position, guess: Word) -> Outlook:
    """An estimate that takes no search, and so sees no risk."""
    codes = position.lexicon.matrix.column(guess, position.contenders)
    (cost,) = _estimates(codes[:, np.newaxis], position.weights)
    return Outlook(0.0, float(cost / position.weights.sum()))


def promising(position: Position) -> tuple[Word, ...]:
    """The guesses that a search would try, in the order that it would try them."""
    return tuple(option.guess for option in _Search(position, THOROUGH).first_options())


def most_promising(position: Position, guesses: Indices) -> Word:
    """The one of a few guesses that has the best estimate."""
    codes = position.lexicon.matrix.cells(position.contenders, guesses)
    return position.lexicon.words[int(guesses[_estimates(codes, position.weights).argmin()])]


class _Search:
    """One search from one position. It shares nothing, so no cache can change how far it gets."""

    def __init__(self, position: Position, effort: Effort) -> None:
        group: Group = tuple(position.contenders.tolist())
        self.root = (group, position.turns_left, position.legal_guesses())
        self._lexicon, self._hard = position.lexicon, position.hard
        self._weight: dict[int, int] = dict(zip(group, position.weights.tolist(), strict=True))
        self._known: dict[tuple[Group, int, bytes], tuple[Cost, float]] = {}
        self._effort, self._work_left = effort, effort.work

    def first_options(self) -> list[_Option]:
        """The shortlist for the position itself."""
        return self._shortlist(*self.root)

    def lowest_costs(
        self, options: Sequence[_Option], count: int, widest: Effort
    ) -> dict[Word, Cost]:
        """Compare as many first options as the widest effort would. The lowest costs are exact."""
        costs: dict[Word, Cost] = {}
        for option in options:
            lowest = sorted(costs.values())
            at_risk = not lowest or lowest[0] >= LOSS
            if len(costs) >= count and widest.is_spent(
                len(costs), hard=self._hard, at_risk=at_risk
            ):
                break
            limit = lowest[count - 1] + 1 if len(lowest) >= count else math.inf
            costs[option.guess] = self.cost_of_guess(option, *self.root, limit)
        return costs

    def cost_of_guess(
        self, option: _Option, group: Group, turns: int, legal: Indices, limit: float = math.inf
    ) -> Cost:
        """The cost of a guess, or some cost no lower than the limit once it can't beat that."""
        parts = _split(group, option.codes)
        floors = {code: self._floor(part, turns - 1) for code, part in parts.items()}
        cost = self._total(group) + sum(floors.values())
        for code, part in sorted(parts.items(), key=lambda item: -len(item[1])):
            if cost >= limit or len(part) <= 2 or turns <= 2:
                break
            hints = [Row(option.guess, COLOURS[code])]
            allowed = self._lexicon.legal_in_hard_mode(legal, hints) if self._hard else legal
            cost -= floors[code]
            cost += self._cost(part, turns - 1, allowed, limit - cost)
        return cost

    def _shortlist(self, group: Group, turns: int, legal: Indices) -> list[_Option]:
        """The most promising of the guesses that may be shown, in order of promise."""
        self._work_left -= _SCAN_WORK + len(group) * len(legal)
        lexicon, words = self._lexicon, np.array(group)
        weights = np.array([self._weight[word] for word in group])
        blocks = lexicon.matrix.blocks(words, legal)
        caught = np.concatenate([splits.leading_weight(block, weights) for block in blocks])
        won = np.zeros(len(lexicon.words), dtype=np.int64)
        won[words] = weights
        won = won[legal]
        # Whatever the next guess does not catch takes a third guess, or is lost for want of one.
        floors = 2 * weights.sum() - won + (weights.sum() - caught) * (LOSS if turns == 2 else 1)
        useful = np.flatnonzero(((caught > weights[0]) | (won > 0)) & ~lexicon.is_slur[legal])
        screened = useful[splits.lowest(floors[useful], _SCREENED)]
        codes = lexicon.matrix.cells(words, legal[screened])
        options = list(
            map(_Option, lexicon.named(legal[screened]), codes.T, floors[screened].tolist())
        )
        if turns == 2:  # the floors are exact
            return options
        return [options[place] for place in _estimates(codes, weights).argsort(kind="stable")]

    def _cost(self, group: Group, turns: int, legal: Indices, limit: float) -> Cost:
        """The least cost found for three or more words, or the limit if that is lower."""
        key = (group, turns, legal.tobytes() if self._hard else b"")
        cost, old_limit = self._known.get(key, (0, 0))
        if old_limit <= cost < limit:  # it is new, or was cut short by a lower limit
            cost = self._quick_cost(group, turns) or self._search(group, turns, legal, limit)
            self._known[key] = (cost, limit)
        return cost

    def _search(self, group: Group, turns: int, legal: Indices, limit: float) -> Cost:
        if self._work_left < 0:
            raise _OutOfWork
        best = int(min(self._cost_in_order(group, turns), limit))
        at_risk = True
        for tried, option in enumerate(self._shortlist(group, turns, legal)):
            if self._effort.is_spent(tried, hard=self._hard, at_risk=at_risk):
                break
            if option.floor < best:
                cost = self.cost_of_guess(option, group, turns, legal, best)
                best, at_risk = min(best, cost), at_risk and cost >= LOSS
        return best

    def _quick_cost(self, group: Group, turns: int) -> Cost | None:
        """The cost, if one of the group's own words is plainly as good as any guess could be."""
        if len(group) > _SMALL_GROUP or turns < 3:
            return None
        words = np.array(group)
        guesses = words[~self._lexicon.is_slur[words]]
        total = self._total(group)
        # No word from outside the group can cost less than two guesses for each of its words.
        outcomes = [(2 * total + 1, True)]
        for codes in self._lexicon.matrix.cells(words, guesses).T:
            parts = _split(group, codes).values()
            floor = total + sum(self._floor(part, turns - 1) for part in parts)
            outcomes.append((floor, any(len(part) > 2 for part in parts)))
        floor, in_doubt = min(outcomes)
        return None if in_doubt else floor

    def _floor(self, group: Group, turns: int) -> Cost:
        """The least that a group could cost: exact for up to two words, or up to one turn."""
        if turns <= 1:
            return self._cost_in_order(group, turns)
        return 2 * self._total(group) - self._weight[group[0]]

    def _cost_in_order(self, group: Group, turns: int) -> Cost:
        """The cost of trying the words one by one."""
        return sum(
            self._weight[word] * (turn if turn <= turns else turns + LOSS)
            for turn, word in enumerate(group, start=1)
        )

    def _total(self, group: Group) -> int:
        return sum(map(self._weight.__getitem__, group))


def _outlook(position: Position, cost: Cost) -> Outlook:
    total = int(position.weights.sum())
    return Outlook(cost // LOSS / total, cost % LOSS / total)


def _estimates(codes: Codes, weights: Integers) -> NDArray[np.float64]:
    """Roughly what each guess costs, from nothing but the groups that it leaves."""
    totals, leaders = splits.group_weights(codes, weights), splits.group_leaders(codes, weights)
    totals[:, WIN] = leaders[:, WIN] = 0
    sizes = totals / leaders.clip(1)
    # At best a group's leader takes one guess and the rest two. The curve is about how far short
    # of that a group falls: by 0.2 of a guess for 10 words, and 0.9 for 200.
    shortfall = 0.235 * np.log1p((sizes - 2).clip(0) / 5)
    costs: NDArray[np.float64] = weights.sum() + ((2 + shortfall) * totals - leaders).sum(axis=1)
    return costs.round(6)  # so that the order of the sum cannot break a tie


def _split(group: Group, codes: Codes) -> dict[int, Group]:
    """The words that would give each code, but for a win."""
    parts = defaultdict(list)
    for word, code in zip(group, codes.tolist(), strict=True):
        parts[code].append(word)
    return {code: tuple(part) for code, part in parts.items() if code != WIN}
