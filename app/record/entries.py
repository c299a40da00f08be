"""Reading what players have played and brought, in two queries however many they are."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, ScalarSelect, Select, select
from sqlalchemy.orm import InstrumentedAttribute

from app.games.models import BroughtResult, Game, Import
from app.rules.counting import Entry, Source
from app.rules.editions import Edition
from app.storage.database import db

Players: TypeAlias = Sequence[int | ScalarSelect[int]] | Select[Any]

# In the order of Entry's fields. The index ix_games_record holds all of a game's.
_OF_A_GAME = (
    Game.id,
    Game.number,
    Game.status,
    Game.turns,
    Game.last_played_at,
    Game.daily,
    Game.hard,
    Game.assisted,
    Game.edition,
    Game.stand_in,
    Game.attempt,
)
_OF_A_RESULT = (
    Import.id,
    BroughtResult.number,
    BroughtResult.status,
    BroughtResult.turns,
    Import.brought_at,
    BroughtResult.daily,
    BroughtResult.hard,
    BroughtResult.assisted,
)
# The rest of its fields, for what came from elsewhere: the official puzzle, at the first attempt.
_BROUGHT = (Edition.OFFICIAL, False, 1, Source.BROUGHT)
_MARKED = (Edition.OFFICIAL, False, 1, Source.MARKED)


def by_player(players: Players, numbers: Collection[int] | None = None) -> dict[int, list[Entry]]:
    """The entries of each player who has any: all of them, or those of some dates."""
    games = select(Game.player_id, *_OF_A_GAME).where(Game.player_id.in_(players))
    brought = select(Import.player_id, *_OF_A_RESULT).join_from(Import, BroughtResult)
    brought = brought.where(Import.player_id.in_(players))
    if numbers is not None:
        games = games.where(_among(Game.number, numbers))
        brought = brought.where(_among(BroughtResult.number, numbers))

    entries, connection = defaultdict(list), db.session.connection()
    for game in connection.execute(games).all():
        entries[game[0]].append(Entry._make((*game[1:], Source.HERE)))
    for row in connection.execute(brought).all():
        entries[row[0]].append(Entry._make((*row[1:], *(_BROUGHT if row.status else _MARKED))))
    return dict(entries)


def _among(column: InstrumentedAttribute[int], numbers: Collection[int]) -> ColumnElement[bool]:
    if isinstance(numbers, range):
        return column.between(numbers.start, numbers.stop - 1)
    return column.in_(numbers)
