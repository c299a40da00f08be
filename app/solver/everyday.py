"""The `everyday` method: a short search among the words that an ordinary player knows."""

from app.rules.colours import fits
from app.rules.words import Word
from app.solver import book, search
from app.solver.matrix import Indices
from app.solver.position import Position

# A twenty-fifth of the work of `best`. Among so few guesses, more gains next to nothing.
EFFORT = search.Effort(width=1, hard_width=1, width_at_risk=12, work=6_000_000)

_WINNERS_WEIGHED = 64


def view_of(position: Position) -> Position:
    """The same game, as someone sees it who plays only everyday words."""
    return Position.of(position.lexicon.as_people_know_it, position.rows, hard=position.hard)


def rank(position: Position, count: int) -> search.Ranking:
    """The best everyday guesses, of which at least one could win."""
    view = view_of(position)
    if not view.rows:
        return dict.fromkeys(book.openers(view)[:count])
    winners = _winners(view)
    if view.turns_left <= 1 or view.has_nothing_to_weigh:
        return dict.fromkeys(view.lexicon.named(winners[:count]))
    ranking = search.rank(view, count, [EFFORT])
    if any(fits(guess, view.rows) for guess in ranking):
        return ranking
    return dict(list(ranking.items())[: count - 1]) | {_best_winner(view, winners): None}


def _winners(view: Position) -> Indices:
    """The everyday words that fit or, if there is none, every word that fits."""
    known = view.possible[view.lexicon.is_everyday[view.possible]]
    return known if len(known) else view.possible


def _best_winner(view: Position, winners: Indices) -> Word:
    shown = winners[~view.lexicon.is_slur[winners]]
    return search.most_promising(view, shown[:_WINNERS_WEIGHED])
