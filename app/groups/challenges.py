"""A challenge: a link to one finished game, which shows its score and hides the rest."""

from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Select, delete, select
from sqlalchemy.exc import IntegrityError

from app.games.board import Board
from app.games.models import Game
from app.groups import boards
from app.groups.boards import FinishedBoard
from app.groups.errors import Missing, NotAllowed
from app.groups.membership import new_code
from app.groups.models import Acceptance, Challenge
from app.players.services import claim_player, player_of
from app.players.visitor import Visitor
from app.record import entries, record
from app.rules import days
from app.rules.counting import Entry, Source, what_counts
from app.rules.editions import Edition
from app.rules.outcomes import result_of
from app.storage.database import db, upsert

_LISTED = 20
_GONE = "This challenge’s link is incomplete, or its sender has withdrawn it."


class Dare(NamedTuple):
    """All that a challenge tells somebody who has not finished its puzzle."""

    code: str
    number: int
    edition: Edition
    result: int
    is_own: bool


class Side(NamedTuple):
    entry: Entry
    replay: bool
    board: FinishedBoard | None  # None until the viewer has finished the same puzzle


class Match(NamedTuple):
    dare: Dare
    sender: Side
    viewer: Side | None  # once they have finished the same puzzle
    word_was_corrected: bool  # they have finished, but with another word than the sender's


def make(board: Board) -> str:
    """The code of this game's challenge. Asking again gives the same one."""
    if not board.over:
        raise NotAllowed("Finish the game first.")
    challenge = {"code": new_code(), "game_id": board.game_id, "made_at": days.now()}
    _add_unless_gone(Challenge, challenge)
    code = db.session.scalar(select(Challenge.code).where(Challenge.game_id == board.game_id))
    if code is None:
        raise Missing
    return code


def accept(visitor: Visitor, code: str) -> Match:
    match = load(visitor, code)
    if not match.dare.is_own:
        acceptance = {"player_id": claim_player(visitor), "code": code, "accepted_at": days.now()}
        _add_unless_gone(Acceptance, acceptance)
    return match


def withdraw(visitor: Visitor, code: str) -> None:
    if not load(visitor, code).dare.is_own:
        raise NotAllowed("Only whoever sent a challenge can withdraw it.")
    db.session.execute(delete(Challenge).where(Challenge.code == code))
    db.session.commit()


def load(visitor: Visitor, code: str) -> Match:
    found = db.session.execute(_challenges(visitor).where(Challenge.code == code)).first()
    if found is None:
        raise Missing(_GONE)
    dare, date = _dare(found), range(found.number, found.number + 1)
    finished = boards.finished_by(player_of(visitor), dare.number)
    shown = boards.visible([found.game_id, *finished.values()], finished)

    def side(game_id: int, played: list[Entry]) -> Side:
        for entry in played:
            if (entry.source, entry.id) == (Source.HERE, game_id):
                return Side(entry, what_counts(played).is_replay(entry), shown.get(game_id))
        raise Missing(_GONE)  # its player is deleting their history this moment

    senders = entries.by_player([found.player_id], date).get(found.player_id, [])
    sender, viewer = side(found.game_id, senders), None
    if sender.board and not dare.is_own:
        viewer = side(finished[sender.board.puzzle], record.of_date(visitor, dare.number).entries)
    corrected = not sender.board and any(each.edition == dare.edition for each in finished)
    return Match(dare, sender, viewer, word_was_corrected=corrected)


def accepted_for(visitor: Visitor, board: Board) -> list[Match]:
    """The latest few challenges that the visitor has taken up on this board's puzzle."""
    of_puzzle = _accepted(visitor).where(Game.number == board.number, Game.edition == board.edition)
    matches = []
    for found in db.session.execute(of_puzzle.limit(3)).all():
        with suppress(Missing):
            matches.append(load(visitor, found.code))
    return matches


def received(visitor: Visitor) -> list[Dare]:
    return list(map(_dare, db.session.execute(_accepted(visitor).limit(_LISTED))))


def sent(visitor: Visitor) -> list[Dare]:
    own = _challenges(visitor).where(Game.player_id == player_of(visitor))
    latest_first = own.order_by(Challenge.made_at.desc()).limit(_LISTED)
    return list(map(_dare, db.session.execute(latest_first)))


def _challenges(visitor: Visitor) -> Select[*tuple[Any, ...]]:
    return select(
        Challenge.code,
        Challenge.game_id,
        Game.player_id,
        Game.number,
        Game.edition,
        Game.status,
        Game.turns,
        (Game.player_id == player_of(visitor)).label("is_own"),
    ).join_from(Challenge, Game)


def _accepted(visitor: Visitor) -> Select[*tuple[Any, ...]]:
    return (
        _challenges(visitor)
        .join(Acceptance, Acceptance.code == Challenge.code)
        .where(Acceptance.player_id == player_of(visitor))
        .where(Game.player_id != Acceptance.player_id)  # the two may have turned out to be one
        .order_by(Acceptance.accepted_at.desc())
    )


def _dare(found: Any) -> Dare:
    result = result_of(found.status, found.turns)
    return Dare(found.code, found.number, found.edition, result, is_own=bool(found.is_own))


def _add_unless_gone(model: type[Challenge | Acceptance], row: dict[str, Any]) -> None:
    """A row that is there already stays as it is."""
    try:
        db.session.execute(upsert(model).values(row))
        db.session.commit()
    except IntegrityError:  # what it refers to has just been deleted
        db.session.rollback()
        raise Missing(_GONE) from None
