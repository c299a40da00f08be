"""Every game and guess, results from elsewhere, and what is noted for the dashboard."""

from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import BigInteger, CheckConstraint, ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.players.models import Player
from app.rules.colours import MAX_TURNS
from app.rules.editions import Edition
from app.rules.status import Status
from app.storage.database import IDS_NEVER_REUSED, Id, Model


class Game(Model):
    """One attempt by one player at one puzzle."""

    __tablename__ = "games"
    __table_args__ = (
        UniqueConstraint("player_id", "number", "edition", "attempt"),
        Index(None, "number", "word"),
        # Holds all that a calendar or a record needs. A player's games lie scattered through the
        # table, so reading them from it would cost a page each. It also finds a game in play.
        Index(
            "ix_games_record",
            "player_id",
            "number",
            "status",
            "edition",
            "attempt",
            "stand_in",
            "daily",
            "hard",
            "assisted",
            "turns",
            "last_played_at",
            "word",
            "id",
        ),
        IDS_NEVER_REUSED,
    )

    id: Mapped[int] = mapped_column(Id, primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id, ondelete="CASCADE"))
    number: Mapped[int]
    edition: Mapped[Edition]
    attempt: Mapped[int]
    word: Mapped[str] = mapped_column(String(5))  # fixed at the start, whatever is learnt later
    stand_in: Mapped[bool]  # the original edition, because the official word was not known
    local_date: Mapped[date]  # the player's date at the start
    daily: Mapped[bool]  # begun on its own date, and not the original edition by choice
    hard: Mapped[bool]
    assisted: Mapped[bool]
    status: Mapped[Status]
    turns: Mapped[int]
    started_at: Mapped[datetime] = mapped_column(index=True)
    last_played_at: Mapped[datetime]  # for a finished game, its end
    # How many guesses were made in hard mode, if it has been dropped since.
    turns_before_easing: Mapped[int] = mapped_column(server_default="0")

    guesses: Mapped[list["Guess"]] = relationship(order_by="Guess.turn", viewonly=True)


class Guess(Model):
    """An accepted guess. The two constraints rule out a doubled row and a seventh."""

    __tablename__ = "guesses"
    __table_args__ = (
        UniqueConstraint("game_id", "turn"),
        CheckConstraint(f"turn BETWEEN 1 AND {MAX_TURNS}", name="turn"),
    )

    id: Mapped[int] = mapped_column(Id, primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey(Game.id, ondelete="CASCADE"))
    turn: Mapped[int]
    word: Mapped[str] = mapped_column(String(5))
    colours: Mapped[str] = mapped_column(String(5))
    made_at: Mapped[datetime]


class ImportKind(StrEnum):
    TEXT = "text"
    CHAT = "chat"
    HISTORY = "history"  # this site's own download
    MARKS = "marks"


class Import(Model):
    """What a player brought from elsewhere in one go, which they can undo in one go."""

    __tablename__ = "imports"
    __table_args__ = IDS_NEVER_REUSED

    id: Mapped[int] = mapped_column(Id, primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey(Player.id, ondelete="CASCADE"), index=True)
    kind: Mapped[ImportKind]
    brought_at: Mapped[datetime]
    results: Mapped[int]
    marks: Mapped[int]  # days with no score


class BroughtResult(Model):
    """One date's result from elsewhere. It was never checked against the answer."""

    __tablename__ = "brought_results"
    __table_args__ = ({"sqlite_with_rowid": False},)  # so that an import's rows lie together

    import_id: Mapped[int] = mapped_column(
        ForeignKey(Import.id, ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[Status | None]  # None for a day that is only marked as played
    turns: Mapped[int]
    daily: Mapped[bool]
    hard: Mapped[bool]
    assisted: Mapped[bool]
    grid: Mapped[str] = mapped_column(String(35))  # rows of colours between spaces, or nothing


class ChangedDay(Model):
    """A day whose summary is behind the log."""

    __tablename__ = "changed_days"

    day: Mapped[date] = mapped_column(primary_key=True)
    changes: Mapped[int] = mapped_column(BigInteger)  # shows one made during a recount


class RefusedWord(Model):
    """Five letters that players tried and the word list lacks.

    They can spoil a puzzle that is still current, so each of those is counted apart until it ends.
    """

    __tablename__ = "refused_words"

    number: Mapped[int] = mapped_column(primary_key=True)  # or -1, for all past puzzles together
    word: Mapped[str] = mapped_column(String(5), primary_key=True)
    times: Mapped[int] = mapped_column(BigInteger)
    last_refused_at: Mapped[datetime]
