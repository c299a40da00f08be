"""The error that a person can act on."""


class UserError(Exception):
    """Something a player or operator can put right. Its text is one line, fit to show them."""
