"""The next guesses, by any method."""

from functools import cache, lru_cache

from app.rules.colours import Row
from app.rules.words import Word
from app.solver import entropy, frequency, opening, search
from app.solver.lexicon import Lexicon, read_table
from app.solver.options import Method
from app.solver.position import Position

SUGGESTIONS = 5


def rank(position: Position, method: Method) -> tuple[Word, ...]:
    """A method's guesses, best first. Any slur among them is for simulated play, not for show."""
    return tuple(_ranking(position, method))


def cached_rank(position: Position, method: Method) -> search.Ranking:
    """The same with the search's outlooks, for positions that come up again and again."""
    return rank_rows(position.lexicon, position.rows, position.hard, method)


@lru_cache(maxsize=4096)
def rank_rows(
    lexicon: Lexicon, rows: tuple[Row, ...], hard: bool, method: Method
) -> search.Ranking:
    """Keyed by rows, since a position's arrays would make the cache a hundred times as large."""
    return _ranking(Position.of(lexicon, rows, hard=hard), method)


def _ranking(position: Position, method: Method) -> search.Ranking:
    if position.is_won or not len(position.possible):
        return {}
    if method == Method.FREQUENCY:
        return dict.fromkeys(frequency.rank(position, SUGGESTIONS))
    if method == Method.OPENING and (word := opening.next_word(position)):
        others = _likeliest(position) if _nothing_to_weigh(position) else ()
        return dict.fromkeys(list(dict.fromkeys((word, *others)))[:SUGGESTIONS])
    if position.turns_left <= 1 or _nothing_to_weigh(position):
        return dict.fromkeys(_likeliest(position))
    if method == Method.BEST and position.rows:
        return search.rank(position, SUGGESTIONS)
    if method == Method.BEST:
        return dict.fromkeys(_openers(position))
    favourites = opening.probes(position) if method == Method.OPENING else ()
    return dict.fromkeys(entropy.rank(position, SUGGESTIONS, favourites))


def _nothing_to_weigh(position: Position) -> bool:
    """No probe can beat trying two words in turn, and none is worth finding for slurs alone."""
    contenders = position.contenders
    return len(contenders) <= 2 or bool(position.lexicon.is_slur[contenders].all())


def _likeliest(position: Position) -> tuple[Word, ...]:
    return position.lexicon.named(position.possible[:SUGGESTIONS])


def _openers(start: Position) -> tuple[Word, ...]:
    return _opening_book()[start.lexicon.name, start.hard][:SUGGESTIONS]


@cache
def _opening_book() -> dict[tuple[str, bool], tuple[Word, ...]]:
    """The search's first move takes minutes, so scripts/build_pool.py makes it ahead of time."""
    return {
        (row["lexicon"], row["mode"] == "hard"): tuple(row["openers"].split())
        for row in read_table("openers.csv")
    }
