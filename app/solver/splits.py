"""How guesses split the answers into groups, one for each set of colours.

Each measure takes a block of the colour matrix, with the weights of its rows, heaviest first,
and measures each column.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.solver.matrix import COLOURS, Codes, Indices, Integers

_FEW_ANSWERS = 48  # up to here, comparing every pair of rows is quicker than tallying
_TALLY_CELLS = 40_000  # a tally of this size stays in the processor's cache
BIT = 2**32  # information is added up in fixed point, so that equal splits tie exactly


def group_weights(codes: Codes, weights: Integers) -> Integers:
    """The weight of every group: a row for each guess and a column for each code."""
    guesses = codes.shape[1]
    each = None if weights[0] == 1 else weights.astype(float).repeat(guesses)
    slots = codes + np.arange(guesses) * len(COLOURS)
    tally = np.bincount(slots.ravel(), each, guesses * len(COLOURS))
    return tally.astype(np.int64, copy=False).reshape(guesses, len(COLOURS))


def group_leaders(codes: Codes, weights: Integers) -> NDArray[np.uint8]:
    """The weight of the heaviest word in every group, laid out like `group_weights`."""
    leaders = np.zeros(codes.shape[1] * len(COLOURS), dtype=np.uint8)
    starts = np.arange(codes.shape[1]) * len(COLOURS)
    for row, weight in zip(codes[::-1], weights[::-1].tolist(), strict=True):
        leaders[starts + row] = weight
    return leaders.reshape(-1, len(COLOURS))


def leading_weight(codes: Codes, weights: Integers) -> Integers:
    """The weight that one more guess would catch: that of each group's heaviest word."""
    if len(codes) > _FEW_ANSWERS:
        caught: Integers = group_leaders(codes, weights).sum(axis=1, dtype=np.int64)
        return caught
    total = np.zeros(codes.shape[1], dtype=np.uint16)
    for index, weight in enumerate(weights.tolist()):
        leads = (codes[:index] != codes[index]).all(axis=0)
        total += leads.view(np.uint8) * np.uint8(weight)
    return total.astype(np.int64)


def information(codes: Codes, weights: Integers) -> Integers:
    """The entropy of the colours, in units of 1/BIT of a bit."""
    total = int(weights.sum())
    logs = _logarithms(1 << total.bit_length())
    bits: Integers = logs[total] - _sum_over_answers(logs, codes, weights) // total
    return bits


def words_left(codes: Codes) -> NDArray[np.float64]:
    """How many of the answers, all equally likely, will on average still fit."""
    count = len(codes)
    return _sum_over_answers(np.arange(count + 1), codes, np.ones(count, dtype=np.int64)) / count


def lowest(values: Integers, count: int) -> Indices:
    """The places of the lowest values, lowest first. A tie goes to the earlier place."""
    places = np.arange(len(values))
    if len(values) > count:
        places = places[values <= np.partition(values, count)[count]]
    return places[values[places].argsort(kind="stable")[:count]]


def _sum_over_answers(table: Integers, codes: Codes, weights: Integers) -> Integers:
    """The weighted sum, over the answers, of the table's entry for the weight of their group."""
    sums = np.zeros(codes.shape[1], dtype=np.int64)
    if len(codes) <= _FEW_ANSWERS:
        tiers = [(np.uint16(weight), codes[weights == weight]) for weight in set(weights)]
        for row, weight in zip(codes, weights, strict=True):
            own = sum(each * _matches(rows, row) for each, rows in tiers)
            sums += (table[: weights.sum() + 1] * weight).take(own)
        return sums
    by_group = table[: weights.sum() + 1] * np.arange(weights.sum() + 1)
    width = _TALLY_CELLS // max(len(COLOURS), len(codes) // 4)
    for start in range(0, len(sums), width):
        groups = group_weights(codes[:, start : start + width], weights)
        sums[start : start + width] = by_group.take(groups).sum(axis=1)
    return sums


def _matches(rows: Codes, row: Codes) -> NDArray[np.uint8]:
    """How many of the rows agree with this one, in each column."""
    matches: NDArray[np.uint8] = (rows == row).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return matches


@cache
def _logarithms(size: int) -> Integers:
    logs: Integers = np.rint(np.log2(np.arange(size).clip(1)) * BIT).astype(np.int64)
    return logs
