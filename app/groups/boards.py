"""Other people's boards, and who may see them. No other module reads anybody else's guesses."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ScalarSelect, select

from app.games.models import BroughtResult, Game, Guess, Import
from app.groups.scores import DayScores
from app.rules.colours import Colours, Row
from app.rules.counting import Entry, Source
from app.rules.editions import Edition
from app.rules.status import Status
from app.rules.words import Word
from app.storage.database import db


class Puzzle(NamedTuple):
    """Two games of one date are of the same puzzle if both of these agree.

    The word, because it may have been corrected between the two. The edition, because showing a
    board whenever the words agree would tell a player that the edition they have yet to play has
    the word of the one they have finished.
    """

    edition: Edition
    word: Word


class FinishedBoard(NamedTuple):
    puzzle: Puzzle
    rows: list[Row]
    hard_turns: int


class Shown(NamedTuple):
    """What a viewer gets of one result: its words, or only its colours, or neither."""

    board: FinishedBoard | None = None
    grid: list[Colours] | None = None


def finished_by(viewer: int | ScalarSelect[int], number: int) -> dict[Puzzle, int]:
    """The puzzles of a date that the viewer has finished here, each with its first such game."""
    games = db.session.execute(
        select(Game.id, Game.edition, Game.word)
        .where(Game.player_id == viewer, Game.number == number, Game.status != Status.PLAYING)
        .order_by(Game.last_played_at.desc(), Game.id.desc())
    )
    return {Puzzle(game.edition, game.word): game.id for game in games}


def visible(game_ids: Collection[int], finished: Collection[Puzzle]) -> dict[int, FinishedBoard]:
    """Of these finished games of one date, those whose puzzle the viewer has finished too."""
    boards = _boards(game_ids) if finished else {}
    return {game_id: board for game_id, board in boards.items() if board.puzzle in finished}


def of_group(day: DayScores) -> dict[int, Shown]:
    """What the viewer may see of each member's result, by the member's id."""
    viewer = day.roster.me.player_id
    finished, has_brought = finished_by(viewer, day.number), _has_brought(viewer, day.number)
    if not finished and not has_brought:
        return {}
    results = {score.member.id: score.result for score in day.scores if score.result}
    games = _boards([entry.id for entry in results.values() if entry.source == Source.HERE])
    grids = _grids([e.id for e in results.values() if e.source == Source.BROUGHT], day.number)
    knows_official = has_brought or any(each.edition == Edition.OFFICIAL for each in finished)

    def shown(entry: Entry) -> Shown:
        if entry.source == Source.BROUGHT:
            return Shown(grid=grids.get(entry.id) if knows_official else None)
        board = games.get(entry.id)  # None if its player has this moment deleted it
        if board and board.puzzle in finished:
            return Shown(board=board)
        return Shown(grid=[row.colours for row in board.rows] if board and has_brought else None)

    return {member_id: shown(entry) for member_id, entry in results.items()}


def _has_brought(viewer: int, number: int) -> bool:
    result = select(Import.id).join(BroughtResult).where(Import.player_id == viewer)
    scored = result.where(BroughtResult.number == number, BroughtResult.status.is_not(None))
    return bool(db.session.scalar(select(scored.exists())))


def _boards(game_ids: Collection[int]) -> dict[int, FinishedBoard]:
    lines = db.session.execute(
        select(
            Game.id,
            Game.edition,
            Game.word,
            Game.hard,
            Game.turns,
            Game.turns_before_easing,
            Guess.word.label("guess"),
            Guess.colours,
        )
        .join_from(Game, Guess)
        .where(Game.id.in_(game_ids))
        .order_by(Guess.turn)
    ).all()
    rows = defaultdict(list)
    for line in lines:
        rows[line.id].append(Row(line.guess, line.colours))
    return {
        game.id: FinishedBoard(
            Puzzle(game.edition, game.word),
            rows[game.id],
            hard_turns=game.turns if game.hard else game.turns_before_easing,
        )
        for game in lines
    }


def _grids(import_ids: Collection[int], number: int) -> dict[int, list[Colours]]:
    stored = db.session.execute(
        select(BroughtResult.import_id, BroughtResult.grid)
        .where(BroughtResult.import_id.in_(import_ids))
        .where(BroughtResult.number == number)
    )
    return {result.import_id: result.grid.split() for result in stored}
