"""Write the pool of likely answers, the openers that suit it, and the routine.

Run as `python -m scripts.build_pool`, with the dependency group `pool` installed. It reads word
frequencies and the word lists, and never the answer history, which a pool must not give away.
"""

import csv
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from wordfreq import zipf_frequency

from app import paths
from app.rules.words import Word, accepted_words, original_solutions
from app.solver import search
from app.solver.evaluate import evaluate
from app.solver.lab.openings import routine
from app.solver.lab.probes import probe_words
from app.solver.lexicon import RARE_WEIGHT, SOLUTION_WEIGHT, load
from app.solver.options import LexiconName, Method
from app.solver.position import Position
from app.solver.slurs import slurs
from app.terminal import progress_bar

FAMILIAR_ZIPF = 1.8  # about once in 16 million words of English
BAND = 0.4  # words this close on the Zipf scale count as equally common
PASSED_OVER = 0.1  # how much less likely a word is for having been left out of the solutions
OPENERS_KEPT = 10
MODES = ("normal", "hard")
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
    return best_first(
        search.promising(start)[:OPENERS_KEPT],
        lambda word: (search.outlooks(start, [word], UNLIMITED) or [])[0],
    )


def everyday_openers(name: LexiconName, *, hard: bool) -> list[Word]:
    """The openers from which `everyday` loses fewest of the original solutions, then is quickest.

    Its search is too short to see every trap of hard mode, so its openers are tried in real play.
    """

    def outcome(word: Word) -> tuple[int, int]:
        played = evaluate(
            original_solutions(), Method.EVERYDAY, openers=[word], hard=hard, lexicon=name
        )
        return played.losses, played.total

    words = search.promising(Position.of(load(name).as_people_know_it, hard=hard))
    return best_first(words if hard else words[:OPENERS_KEPT], outcome)[:OPENERS_KEPT]


def best_first(words: Sequence[Word], cost: Callable[[Word], tuple[float, float]]) -> list[Word]:
    """Sort openers by a cost that is slow to find."""
    costs = {}
    with progress_bar("Trying openers") as report:
        for word in words:
            costs[word] = cost(word)
            report(len(costs), len(words))
    return sorted(words, key=costs.__getitem__)


def opener_rows() -> Iterable[Sequence[str]]:
    for name, mode in product(LexiconName, MODES):
        yield name, mode, " ".join(best_openers(name, hard=mode == "hard"))
    for name, mode in product(LexiconName, MODES):
        words = everyday_openers(name, hard=mode == "hard")
        yield load(name).as_people_know_it.name, mode, " ".join(words)


def routine_rows() -> Iterable[Sequence[str]]:
    """The words of the `opening` method, as the lab finds them."""
    fourth, fifth = probe_words()
    steps = {"routine": routine(), "fourth": fourth, "fifth": fifth}
    return [(step, " ".join(words)) for step, words in steps.items()]


def write(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Replace a table in the data folder."""
    table = [header, *rows]
    with (paths.DATA / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(table)


def main() -> None:
    commonest_first = sorted(pool().items(), key=lambda row: (-zipf(row[0]), row[0]))
    write("pool.csv", ["word", "weight"], commonest_first)
    write("openers.csv", ["lexicon", "mode", "openers"], opener_rows())
    write("routine.csv", ["step", "words"], routine_rows())


if __name__ == "__main__":
    main()
