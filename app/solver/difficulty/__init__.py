"""How hard a word is for people: an estimate of how regular players' results are spread.

docs/difficulty.md explains the method and says how close it comes.
"""

from app.solver.difficulty.shares import Difficulty
from app.solver.difficulty.table import estimate

__all__ = ["Difficulty", "estimate"]
