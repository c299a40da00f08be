"""How everyone else did on a puzzle."""

from typing import NamedTuple

from sqlalchemy import func, select

from app.games.board import Board
from app.games.models import BroughtResult, Game, Import
from app.players.services import player_of
from app.players.visitor import Visitor
from app.rules.outcomes import Outcomes, result_of
from app.rules.status import Status
from app.storage import values
from app.storage.database import db

_FEWEST_CHARTED = 10


class Crowd(NamedTuple):
    outcomes: Outcomes
    simulated: bool

    @property
    def worth_a_chart(self) -> bool:
        return self.outcomes.played >= _FEWEST_CHARTED


def load(visitor: Visitor, board: Board) -> Crowd:
    """Other players' first attempts. The key is the board's answer, which it has only once over."""
    brought_before = (
        select(Import.id)
        .join(BroughtResult)
        .where(Import.player_id == Game.player_id, Import.brought_at <= Game.last_played_at)
        .where(BroughtResult.number == board.number, BroughtResult.status.is_not(None))
    )
    counted = db.session.execute(
        select(Game.status, Game.turns, func.count())
        .where(Game.number == board.number, Game.word == board.answer, Game.attempt == 1)
        # Or a stand-in's crowd would show that the official word, still unplayed, is the same.
        .where(Game.edition == board.edition)
        .where(Game.status != Status.PLAYING, Game.player_id != player_of(visitor))
        .where(~brought_before.exists())  # which made the game a replay
        .group_by(Game.status, Game.turns)
    )
    outcomes = Outcomes.of((result_of(status, turns), games) for status, turns, games in counted)
    return Crowd(outcomes, values.holds_simulated_play())
