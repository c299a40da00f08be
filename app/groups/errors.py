"""Refusals that are more than a mistake in a form."""

from app.errors import UserError


class Missing(Exception):
    """It doesn't exist, or it is none of this visitor's business. Nobody is told which."""


class NotAllowed(Exception):
    """A member asked for something that is another member's to do."""


class RoundUnderWay(UserError):
    """Somebody else started a round first."""

    def __init__(self, ordinal: int) -> None:
        super().__init__(f"Round {ordinal} has already been started, so no other was. Here it is.")
        self.ordinal = ordinal
