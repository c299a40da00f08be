"""Every feature's tables together, for migrations and for copying a database."""

from app.admin import models as admin
from app.answers import models as answers
from app.games import models as games
from app.groups import models as groups
from app.players import models as players
from app.rollups import models as rollups
from app.storage import models as storage
from app.storage.database import Model

__all__ = ["admin", "answers", "games", "groups", "metadata", "players", "rollups", "storage"]

metadata = Model.metadata
