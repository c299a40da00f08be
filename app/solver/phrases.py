"""Figures and lists as the solver's sentences give them."""

from collections.abc import Iterable


def listed(items: Iterable[str]) -> str:
    """Letters or words in capitals: "A, B and C"."""
    *others, last = (item.upper() for item in items)
    return f"{', '.join(others)} and {last}" if others else last


def words(count: float) -> str:
    """A count or an average as a whole number of words, and never none."""
    whole = max(round(count), 1)
    return "1 word" if whole == 1 else f"{whole:,} words"


def average(count: float) -> str:
    """With a decimal only where it matters: 2.4, or 156."""
    return f"{count:,.{1 if count < 10 else 0}f}"


def a_chance(share: float) -> str:
    """A probability above zero: "a 1 in 8 chance", or "a 70% chance" where that is closer."""
    if share < 0.35 or share == 0.5:
        return f"a 1 in {round(1 / share):,} chance"
    percent = min(round(100 * share), 99)
    return f"{'an' if 80 <= percent < 90 else 'a'} {percent}% chance"


def sentence(*clauses: str) -> str:
    """The clauses that are not empty, as one sentence."""
    text = "; ".join(filter(None, clauses))
    return f"{text[0].upper()}{text[1:]}."
