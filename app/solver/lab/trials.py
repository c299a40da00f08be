"""Testing a fixed opening against every solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from app.errors import UserError
from app.rules.words import Word, original_words
from app.solver import methods
from app.solver.evaluate import Evaluation, evaluate
from app.solver.lab.corpus import corpus
from app.solver.lab.openings import routine
from app.solver.options import LexiconName, Method
from app.solver.position import Position
from app.solver.rows import check_word

MAX_WORDS = 3
_EXAMPLES = 20


@dataclass(frozen=True)
class Trial:
    words: tuple[Word, ...]
    coverage: float
    pinned_down: int  # solutions that share their colours with no other
    worst_group: int  # the most solutions that share the same colours
    worst_words: tuple[Word, ...]  # the first few of them, alphabetically
    method: Method  # how the games were finished
    played: Evaluation
    outside_list: tuple[Word, ...] = ()  # those of the words that the 2021 game did not accept


class Comparison(NamedTuple):
    yours: Trial
    routine: Trial  # the lab's three words
    optimum: Trial  # the best opener, with the search choosing every later guess


def try_opening(typed: Sequence[str]) -> Comparison:
    """Play one to three words, then entropy, against every solution. Blank entries are skipped."""
    texts = [text for text in typed if text.strip()]
    if not 1 <= len(texts) <= MAX_WORDS:
        raise UserError("Give one, two or three words")
    words = tuple(map(check_word, texts))
    best_opener = methods.rank(Position.of(corpus().lexicon), Method.BEST)[:1]
    return Comparison(
        yours=_trial(words, Method.ENTROPY),
        routine=_trial(routine(), Method.ENTROPY),
        optimum=_trial(best_opener, Method.BEST),
    )


@lru_cache(maxsize=64)
def _trial(words: tuple[Word, ...], method: Method) -> Trial:
    lab = corpus()
    codes = np.column_stack([lab.lexicon.matrix.column(word, lab.solutions) for word in words])
    _, group_of, sizes = np.unique(codes, axis=0, return_inverse=True, return_counts=True)
    answers = lab.lexicon.named(lab.solutions)
    return Trial(
        words=words,
        coverage=lab.coverage("".join(words)),
        pinned_down=int((sizes == 1).sum()),
        worst_group=int(sizes.max()),
        worst_words=lab.shown(lab.solutions[group_of.ravel() == sizes.argmax()])[:_EXAMPLES],
        method=method,
        played=evaluate(answers, method, openers=words, lexicon=LexiconName.ORIGINAL),
        outside_list=tuple(word for word in words if word not in original_words()),
    )
