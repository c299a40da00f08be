"""How a simulated player gets through one game."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from random import Random

import numpy as np

from app.rules.colours import MAX_TURNS, Row
from app.rules.words import Word, accepted_words
from app.solver.lexicon import load
from app.solver.matrix import COLOURS, WIN, Codes, ColourMatrix, Indices
from app.solver.options import LexiconName

# The percentages that the operator of WordleReplay.com published, from four million guesses.
POPULAR_OPENERS = {
    "adieu": 5.17,
    "audio": 3.88,
    "stare": 2.65,
    "raise": 2.52,
    "aeros": 2.18,
    "slate": 1.88,
    "crane": 1.62,
    "arise": 1.62,
    "arose": 1.38,
    "irate": 1.24,
}
_PROBE_CHANCE = 0.12  # of a word that can't be the answer, outside hard mode
_GIVE_UP_CHANCE = 0.015  # after each guess


class Guesser:
    """Knows the likely words and every answer, and mostly plays one that fits the colours."""

    def __init__(self, answers: Iterable[Word], random: Random) -> None:
        lexicon = load(LexiconName.OFFICIAL)
        ranked = lexicon.likeliest_first[~lexicon.is_slur[lexicon.likeliest_first]]
        self._words = lexicon.named(ranked)
        self._known = list(dict.fromkeys([*lexicon.named(lexicon.likely(ranked)), *answers]))
        self._place = {word: place for place, word in enumerate(self._known)}
        self._matrix = ColourMatrix(self._known)
        self._random = random
        self._openers, self._opener_odds = _openers(self._words)
        # Millions of games ask the same few thousand questions.
        self._codes = cache(self._codes_of)
        self._left_after = cache(self._left_after_opener)

    def opener(self) -> Word:
        return self._random.choices(self._openers, cum_weights=self._opener_odds)[0]

    def play(self, answer: Word, opener: Word, *, hard: bool) -> list[Row]:
        """A game, which may be given up. A word that fits is always legal in hard mode."""
        chance, target = self._random.random, self._place[answer]
        code = self._codes(opener).item(target)
        rows, left = [Row(opener, COLOURS[code])], self._left_after(opener, code)
        while code != WIN and len(rows) < MAX_TURNS and chance() > _GIVE_UP_CHANCE:
            # Products of chances favour the front of each list, where the familiar words are.
            if not hard and chance() < _PROBE_CHANCE:
                guess = self._words[int(len(self._words) * chance() * chance() * chance())]
            else:
                guess = self._known[left.item(int(len(left) * chance() ** 2))]
            if guess != answer and guess not in accepted_words():  # another day's unlisted answer
                continue
            codes = self._codes(guess)
            code = codes.item(target)
            rows.append(Row(guess, COLOURS[code]))
            if len(left) > 1 and code != WIN:
                left = left[codes[left] == code]
        return rows

    def _codes_of(self, guess: Word) -> Codes:
        return self._matrix.column(guess, np.arange(len(self._known)))

    def _left_after_opener(self, opener: Word, code: int) -> Indices:
        return np.flatnonzero(self._codes(opener) == code)


def _openers(words: tuple[Word, ...]) -> tuple[list[Word], list[float]]:
    """The published ten at their shares, then a long tail that favours the common letters."""
    letters = Counter("".join(words))
    others = sorted(
        (word for word in words[:3000] if word not in POPULAR_OPENERS),
        key=lambda word: -sum(letters[letter] for letter in set(word)),
    )
    tail = [1 / (rank + 20) for rank in range(len(others))]
    scale = (100 - sum(POPULAR_OPENERS.values())) / sum(tail)
    shares = [*POPULAR_OPENERS.values(), *(scale * share for share in tail)]
    return [*POPULAR_OPENERS, *others], list(accumulate(shares))
