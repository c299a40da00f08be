"""A result as text to share."""

from app.games.board import Board
from app.players.preferences import Preferences
from app.rules.colours import ABSENT, CORRECT, PRESENT
from app.rules.editions import Edition
from app.web.formats import long_date


def share_text(board: Board, preferences: Preferences, link: str, *, replay: bool) -> str:
    """Chat bots parse the first line and the grid, so all else goes below them."""
    squares = str.maketrans(
        {
            CORRECT: "🟧" if preferences.high_contrast else "🟩",
            PRESENT: "🟦" if preferences.high_contrast else "🟨",
            ABSENT: "⬛" if preferences.theme == "dark" else "⬜",
        }
    )
    grid = "\n".join(row.colours.translate(squares) for row in board.rows)
    notes = {
        long_date(board.date): True,
        "original edition, not the official word": board.edition == Edition.ORIGINAL,
        "replay": replay,
        "with hints": board.assisted,
    }
    caption = " · ".join(note for note, applies in notes.items() if applies)
    # Another word must not pass for the real puzzle, or a bot would score it.
    game = "Wordle (original)" if board.edition == Edition.ORIGINAL else "Wordle"
    return f"{game} {board.number:,} {board.score}\n\n{grid}\n\n{caption}\n{link}"
