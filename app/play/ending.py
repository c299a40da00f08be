"""What the card of a finished game shows."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import url_for

from app.games.board import Board
from app.play.sharing import share_text
from app.players.visitor import Visitor
from app.record import crowd, record
from app.record.crowd import Crowd
from app.record.record import Record
from app.rules.editions import Edition
from app.rules.outcomes import LOSS, result_label
from app.web.routing import SITE

_PRAISE = {
    1: "First try!",
    2: "Brilliant!",
    3: "Very sharp!",
    4: "Well played!",
    5: "Got there!",
    6: "Just in time!",
    LOSS: "Not this time.",
}
_DICTIONARY = "https://en.wiktionary.org/wiki/{word}#English"


class Way(NamedTuple):
    """An unplayed puzzle to go on to."""

    name: str  # "Next" or "Previous"
    number: int


@dataclass(frozen=True)
class Ending:
    board: Board
    visitor: Visitor
    record: Record
    crowd: Crowd

    @property
    def praise(self) -> str:
        return _PRAISE[self.board.result]

    @property
    def replay(self) -> bool:
        return self.record.is_replay(self.board)

    @property
    def marks(self) -> list[str]:
        marks = {
            "Hard mode": self.board.hard,
            "With hints": self.board.assisted,
            "Replay": self.replay,
        }
        return [mark for mark, earned in marks.items() if earned]

    @property
    def bar(self) -> str:
        """This game's bar in a chart of results."""
        return result_label(self.board.result)

    @property
    def bar_in_record(self) -> str | None:
        return None if self.replay else self.bar

    @property
    def ways(self) -> list[Way]:
        """The main one comes first: forwards, unless the player is working backwards."""
        number = self.board.number
        ways = [Way(name, to) for name, to in self.record.ways_on(number, number)]
        return ways[::-1] if self.record.heading_back(number) else ways

    @property
    def caught_up(self) -> bool:
        """Has the player just run out of later days?"""
        number = self.board.number
        return number < self.visitor.today and self.record.unplayed_after(number) is None

    @property
    def dictionary_link(self) -> str:
        return _DICTIONARY.format(word=self.board.answer)

    @property
    def share_text(self) -> str:
        board = self.board
        named = board.edition if board.edition == Edition.ORIGINAL else None
        link = url_for(
            "play.puzzle", shell=SITE, number=board.number, edition=named, _external=True
        )
        return share_text(board, self.visitor.preferences, link, replay=self.replay)


def load(visitor: Visitor, board: Board) -> Ending:
    return Ending(board, visitor, record.load(visitor), crowd.load(visitor, board))
