"""What a caller can choose."""

from enum import StrEnum


class Method(StrEnum):
    """A way to choose the next guess."""

    BEST = "best"
    ENTROPY = "entropy"
    FREQUENCY = "frequency"
    OPENING = "opening"
    EVERYDAY = "everyday"


class LexiconName(StrEnum):
    """Today's accepted words with the weighted pool, or the lists of the 2021 game."""

    OFFICIAL = "official"
    ORIGINAL = "original"
