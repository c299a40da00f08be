"""Every feature's tables together, for migrations and for copying a database."""

from app.admin import models as admin
from app.answers import models as answers
from app.database import Model
from app.play import models as play
from app.players import models as players
from app.site import models as site

__all__ = ["admin", "answers", "metadata", "play", "players", "site"]

metadata = Model.metadata
