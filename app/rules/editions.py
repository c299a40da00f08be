"""The two editions of a date's puzzle."""

from enum import StrEnum

LAST_SHARED_NUMBER = 240  # until then the official game kept to the original schedule


class Edition(StrEnum):
    OFFICIAL = "official"  # the word that really ran
    ORIGINAL = "original"  # the word that the 2021 game had scheduled


def has_two_editions(number: int) -> bool:
    """Are the editions of this date separate puzzles?"""
    return number > LAST_SHARED_NUMBER
