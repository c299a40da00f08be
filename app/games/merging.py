"""What happens to games when two players are merged, or one is deleted."""

from sqlalchemy import delete, func, select, update

from app.games import changed_days
from app.games.models import Game
from app.players.belongings import Keeper
from app.rules.status import Status
from app.storage.database import db, table_of

GAMES_AT_ONCE = 4_000  # few enough that no other player's guess waits long behind them

_games = table_of(Game)


def _move_some(absorbed: int, into: int) -> bool:
    """Move the absorbed player's earliest puzzles, a whole puzzle at a time."""
    first = db.session.scalar(select(func.min(Game.number)).where(Game.player_id == absorbed))
    if first is None:
        return True
    rest = (Game.player_id.in_([absorbed, into]), Game.number >= first)
    numbers = select(Game.number).where(*rest).order_by(Game.number)
    last = db.session.scalar(numbers.offset(GAMES_AT_ONCE).limit(1))
    batch = rest if last is None else (*rest, Game.number <= last)

    # Attempt 1 is what the crowd's figures and the dashboard read, so it is the first to finish.
    order = (Game.status == Status.PLAYING, Game.last_played_at, Game.id)
    place = func.row_number().over(partition_by=(Game.number, Game.edition), order_by=order)
    places = select(Game.id, place.label("place")).where(*batch).subquery()
    # By way of negative numbers, since uniqueness is checked row by row.
    db.session.execute(
        update(_games).where(Game.id == places.c.id).values(player_id=into, attempt=-places.c.place)
    )
    db.session.execute(update(_games).where(*batch, Game.attempt < 0).values(attempt=-Game.attempt))

    changed_days.mark(db.session.connection(), changed_days.played_by(absorbed, into))
    return last is None


def _delete_some(player_id: int) -> bool:
    played = changed_days.played_by(player_id)
    some = select(Game.id).where(Game.player_id == player_id).limit(GAMES_AT_ONCE)
    deleted = db.session.connection().execute(delete(_games).where(Game.id.in_(some))).rowcount
    changed_days.mark(db.session.connection(), played)
    return deleted < GAMES_AT_ONCE


KEEPER = Keeper(before_merging=_move_some, before_deleting=_delete_some)
