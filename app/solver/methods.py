"""The next guesses, by any method."""

from functools import lru_cache

from app.rules.colours import Row
from app.rules.words import Word
from app.solver import book, entropy, everyday, frequency, opening, search
from app.solver.lexicon import Lexicon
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
    if method == Method.EVERYDAY:
        return everyday.rank(position, SUGGESTIONS)
    if method == Method.FREQUENCY:
        return dict.fromkeys(frequency.rank(position, SUGGESTIONS))
    if method == Method.OPENING and (word := opening.next_useful_word(position)):
        others = _likeliest(position) if position.has_nothing_to_weigh else ()
        return dict.fromkeys(list(dict.fromkeys((word, *others)))[:SUGGESTIONS])
    if position.turns_left <= 1 or position.has_nothing_to_weigh:
        return dict.fromkeys(_likeliest(position))
    if method == Method.BEST and position.rows:
        return search.rank(position, SUGGESTIONS)
    if method == Method.BEST:
        return dict.fromkeys(book.openers(position)[:SUGGESTIONS])
    favourites = opening.probes(position) if method == Method.OPENING else ()
    return dict.fromkeys(entropy.rank(position, SUGGESTIONS, favourites))


def _likeliest(position: Position) -> tuple[Word, ...]:
    return position.lexicon.named(position.possible[:SUGGESTIONS])
