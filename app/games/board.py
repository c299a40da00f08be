"""What a player may see of a game. Templates get this and nothing else."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from app.rules import days
from app.rules.colours import STATES, Row, key_colours
from app.rules.editions import Edition
from app.rules.outcomes import result_label, result_of
from app.rules.status import Status, status_of
from app.rules.words import Word


class GameRef(NamedTuple):
    """The game that a request asks for. What it leaves open, the player's games decide."""

    number: int
    edition: Edition | None = None
    attempt: int | None = None
    game_id: int | None = None  # wins over the two above, since a merge numbers attempts afresh
    stand_in_pass: str = ""  # shows that the page was drawn while the official word was unknown


@dataclass(frozen=True)
class Board:
    number: int
    edition: Edition
    attempt: int
    attempts: int  # how many the player has begun at this puzzle
    stand_in: bool  # the original edition, in place of an official word that wasn't known
    usual: bool  # the edition that this date's plain address shows to this player
    hard: bool
    assisted: bool = False
    rows: tuple[Row, ...] = ()
    answer: Word | None = None
    game_id: int | None = None  # None until it is begun
    stand_in_pass: str = ""  # only for a stand-in that is not begun
    turns_before_easing: int = 0

    def __post_init__(self) -> None:
        if self.answer and not self.over:
            raise ValueError("A board in play must not hold its answer")

    @property
    def date(self) -> date:
        return days.date_of(self.number)

    @cached_property
    def status(self) -> Status:
        return status_of(self.rows)

    @cached_property
    def over(self) -> bool:
        return self.status != Status.PLAYING

    @property
    def begun(self) -> bool:
        return self.attempt <= self.attempts

    @property
    def turn(self) -> int:
        """The turn that the next guess would take."""
        return len(self.rows) + 1

    @property
    def hard_turns(self) -> int:
        """How many of the first rows were played in hard mode, even if it was dropped later."""
        return len(self.rows) if self.hard else self.turns_before_easing

    @property
    def result(self) -> int:
        return result_of(self.status, len(self.rows))

    @property
    def score(self) -> str:
        """`4/6`, or `X/6*` for a loss in hard mode."""
        return f"{result_label(self.result)}/6{'*' if self.hard else ''}"

    @property
    def key_states(self) -> dict[str, str]:
        """The state of each letter that has been played."""
        return {letter: STATES[colour] for letter, colour in key_colours(self.rows).items()}

    @property
    def link(self) -> dict[str, Any]:
        """Arguments to `url_for` for the shortest address of this game."""
        only_attempt = self.attempt == 1 and self.attempts <= 1
        return {
            "number": self.number,
            "edition": None if self.usual else self.edition,
            "attempt": None if only_attempt else self.attempt,
        }

    @property
    def fields(self) -> dict[str, object]:
        """Hidden fields that tie a form to this game, whatever happens meanwhile."""
        fields: dict[str, object] = {"edition": self.edition, "attempt": self.attempt}
        if self.game_id is not None:
            return fields | {"game": self.game_id}
        return fields | ({"stand_in": self.stand_in_pass} if self.stand_in_pass else {})
