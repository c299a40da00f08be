"""Write the pool of likely answers (data/pool.csv), and the openers that suit it.

Run as `python -m scripts.build_pool`, with the dependency group `pool` installed. It reads word
frequencies and the word lists, and never the answer history, which a pool must not give away.
"""

import csv
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from wordfreq import zipf_frequency

from app import paths
from app.rules.words import Word, accepted_words, original_solutions
from app.solver import search
from app.solver.lexicon import RARE_WEIGHT, SOLUTION_WEIGHT, load
from app.solver.options import LexiconName
from app.solver.position import Position
from app.solver.slurs import slurs
from app.terminal import progress_bar

FAMILIAR_ZIPF = 1.8  # about once in 16 million words of English
BAND = 0.4  # words this close on the Zipf scale count as equally common
PASSED_OVER = 0.1  # how much less likely a word is for having been left out of the solutions
OPENERS_TRIED = 10
UNLIMITED = search.THOROUGH._replace(work=math.inf)


def zipf(word: Word) -> float:
    """The logarithm of how often a word occurs in a billion words of English."""
    return zipf_frequency(word, "en")


def is_plain_inflection(word: Word) -> bool:
    """Does it look like a plural or a past tense, which the game avoids?"""
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return True
    return word.endswith("ed") and not word.endswith(("eed", "ied"))


def attested_words() -> set[Word]:
    """The accepted words that turn up in real text, less plain inflections and slurs."""
    return {
        word for word in accepted_words() - slurs() if zipf(word) and not is_plain_inflection(word)
    }


def bands() -> Iterable[set[Word]]:
    """The familiar words, in sets of about the same frequency."""
    by_band = defaultdict(set)
    for word in attested_words():
        if zipf(word) >= FAMILIAR_ZIPF:
            by_band[(zipf(word) - FAMILIAR_ZIPF) // BAND].add(word)
    return by_band.values()


def pool() -> dict[Word, int]:
    """Weigh the words: a familiar one by the share of its band that was chosen as solutions."""
    solutions = set(original_solutions())
    weights = dict.fromkeys(attested_words(), RARE_WEIGHT)
    for band in bands():
        chosen = len(band & solutions) / len(band)
        weight = max(round(SOLUTION_WEIGHT * PASSED_OVER * chosen), RARE_WEIGHT + 1)
        weights |= dict.fromkeys(band, weight)
    return weights | dict.fromkeys(solutions - slurs(), SOLUTION_WEIGHT)


def best_openers(name: LexiconName, *, hard: bool) -> list[Word]:
    """The most promising openers, each searched in full, best first."""
    start = Position.of(load(name), hard=hard)
    words = search.promising(start)[:OPENERS_TRIED]
    outlooks = {}
    with progress_bar(f"{name}{', hard' if hard else ''}") as report:
        for word in words:
            outlooks[word] = search.outlooks(start, [word], UNLIMITED) or []
            report(len(outlooks), len(words))
    return sorted(words, key=outlooks.__getitem__)


def write(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Replace a table in the data folder."""
    table = [header, *rows]
    with (paths.DATA / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(table)


def main() -> None:
    commonest_first = sorted(pool().items(), key=lambda row: (-zipf(row[0]), row[0]))
    write("pool.csv", ["word", "weight"], commonest_first)
    openers = (
        (name, "hard" if hard else "normal", " ".join(best_openers(name, hard=hard)))
        for name, hard in product(LexiconName, (False, True))
    )
    write("openers.csv", ["lexicon", "mode", "openers"], openers)


if __name__ == "__main__":
    main()
