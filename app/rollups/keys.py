"""The keys of a tally: a measure, a subject, a bucket and a segment, written as one number.

The four are its digits, in that order, so sorted keys lie together by measure and then by subject.
"Third guesses of CRANE in daily hard-mode games" is
`key(Measure.WORDS, word_subject("crane"), bucket=3, segment=Segment.DAILY | Segment.HARD)`.

Keys are stored: a change to any number here needs a migration that marks every day as changed.
"""

from enum import IntEnum, IntFlag
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from app.rules.words import WORD_LENGTH, Word

# How many values each digit has room for.
SUBJECTS, BUCKETS, SEGMENTS = 2**40, 2**12, 2**4
_WORDS = 2**24  # within a puzzle's subject, which is its number and then its word

NO_SUBJECT = NO_BUCKET = NO_SEGMENT = 0
NO_RESULT = 0  # the bucket of a game that is unfinished or is not a first attempt


class Measure(IntEnum):
    """What is counted, then its subject and its bucket."""

    GAMES = 0  # games: day number; guesses made
    PLAYERS = 1  # players: day number; their PlayerDay
    RESULTS = 2  # games: puzzle; result
    REPLAYS = 3  # games from the archive and further attempts: puzzle
    OPENERS = 4  # games: first word; result
    WORDS = 5  # guesses: word; turn
    ABANDONED = 6  # games: no subject; guesses made


class Segment(IntFlag):
    """The kinds of game that summaries count apart, so that any filter is a sum of them."""

    DAILY = 1
    HARD = 2
    ASSISTED = 4
    CURRENT = 8  # its puzzle is still today's somewhere, so its words are spoilers


_PLAYED_SEGMENTS = range(Segment.CURRENT)  # every mixture of daily, hard and assisted


class PlayerDay(NamedTuple):
    """What one player did on one day.

    A player can play in several segments and must still count once. So players are counted by the
    whole set of segments that they played in, and a filter adds up the sets that it meets.
    """

    segments: frozenset[int]
    is_new: bool

    @property
    def bucket(self) -> int:
        """A binary digit for each segment, and above them one for being new."""
        digits = [*self.segments, len(_PLAYED_SEGMENTS)] if self.is_new else self.segments
        return sum(1 << digit for digit in digits)


def _every_player_day() -> list[PlayerDay]:
    sets: list[frozenset[int]] = [frozenset()]
    for segment in _PLAYED_SEGMENTS:
        sets += [each | {segment} for each in sets]
    every = [PlayerDay(segments, is_new) for segments in sets for is_new in (False, True)]
    return sorted(every, key=lambda day: day.bucket)


PLAYER_DAYS = _every_player_day()  # PLAYER_DAYS[day.bucket] == day


def key(measure: int, subject: int, bucket: int = NO_BUCKET, segment: int = NO_SEGMENT) -> int:
    return ((measure * SUBJECTS + subject) * BUCKETS + bucket) * SEGMENTS + segment


@lru_cache(maxsize=20_000)
def word_subject(word: Word) -> int:
    """A word as a number in base 26, which keeps alphabetical order."""
    return sum(ascii_lowercase.index(letter) * 26**at for at, letter in enumerate(reversed(word)))


def word_of(subject: int) -> Word:
    """The word of a word's subject, or of a puzzle's."""
    number = subject % _WORDS
    return "".join(ascii_lowercase[number // 26**at % 26] for at in reversed(range(WORD_LENGTH)))


def puzzle_subject(number: int, word: Word) -> int:
    return number * _WORDS + word_subject(word)


def number_of(subject: int) -> int:
    """The number of a puzzle's subject."""
    return subject // _WORDS
