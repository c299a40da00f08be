"""Who else a finished game concerns: the player's groups, their rounds, and challenges."""

from typing import NamedTuple

from app.games.board import Board
from app.groups import challenges, rosters, rounds
from app.groups.challenges import Match
from app.groups.rosters import Roster
from app.groups.scorecards import Scorecard
from app.players.visitor import Visitor


class Company(NamedTuple):
    groups: list[Roster]
    cards: list[Scorecard]  # a round with a puzzle left for the player comes first
    matches: list[Match]
    just_played: Match | None  # the challenge that this very game answers


def of(visitor: Visitor, board: Board) -> Company:
    groups, matches = rosters.all_of(visitor), challenges.accepted_for(visitor, board)
    cards = rounds.current_with(board.number, groups) if groups else []
    cards = sorted(
        (card for card in cards if card.own), key=lambda card: card.next_puzzle() is None
    )
    answered = (each for each in matches if each.viewer and each.viewer.entry.id == board.game_id)
    return Company(groups, cards, matches, next(answered, None))
