"""Testing a fixed opening against every solution."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from app.errors import UserError
from app.rules.words import Word, original_words
from app.solver import methods
from app.solver.evaluate import Evaluation, evaluate
from app.solver.lab.corpus import corpus
from app.solver.lab.openings import routine
from app.solver.matrix import Indices
from app.solver.options import LexiconName, Method
from app.solver.position import Position
from app.solver.rows import check_word

MAX_WORDS = 3
_EXAMPLES = 20
_BATCHES = 12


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


class _Plan(NamedTuple):
    words: tuple[Word, ...]
    method: Method  # for the rest of each game


def try_opening(typed: Sequence[str]) -> Comparison:
    """Play one to three words, then entropy, against every solution. Blank entries are skipped."""
    yours, usual, optimum = map(_trial, _plans(typed))
    return Comparison(yours=yours, routine=usual, optimum=optimum)


def steps(typed: Sequence[str]) -> list[Callable[[], object]]:
    """Short calls, after which `try_opening` is quick. Other work can go on between them."""
    return [partial(_play, plan, batch) for plan in _plans(typed) for batch in range(_BATCHES)]


def _plans(typed: Sequence[str]) -> list[_Plan]:
    texts = [text for text in typed if text.strip()]
    if not 1 <= len(texts) <= MAX_WORDS:
        raise UserError("Give one, two or three words")
    best_opener = methods.rank(Position.of(corpus().lexicon), Method.BEST)[:1]
    return [
        _Plan(tuple(map(check_word, texts)), Method.ENTROPY),
        _Plan(routine(), Method.ENTROPY),
        _Plan(best_opener, Method.BEST),
    ]


@lru_cache(maxsize=64)
def _groups(words: tuple[Word, ...]) -> Indices:
    """A number for each solution, shared by those that give these words the same colours."""
    lab = corpus()
    codes = np.column_stack([lab.lexicon.matrix.column(word, lab.solutions) for word in words])
    return np.unique(codes, axis=0, return_inverse=True)[1].ravel()


@lru_cache(maxsize=64 * _BATCHES)
def _play(plan: _Plan, batch: int) -> Counter[int]:
    """The lengths of some of the games. A batch has whole groups, so no work is done twice."""
    lab = corpus()
    answers = lab.lexicon.named(lab.solutions[_groups(plan.words) % _BATCHES == batch])
    if not answers:
        return Counter()
    played = evaluate(answers, plan.method, openers=plan.words, lexicon=LexiconName.ORIGINAL)
    return Counter(played.distribution)


def _trial(plan: _Plan) -> Trial:
    lab, words, group_of = corpus(), plan.words, _groups(plan.words)
    sizes = np.bincount(group_of)
    lengths = sum((_play(plan, batch) for batch in range(_BATCHES)), Counter[int]())
    return Trial(
        words=words,
        coverage=lab.coverage("".join(words)),
        pinned_down=int((sizes == 1).sum()),
        worst_group=int(sizes.max()),
        worst_words=lab.shown(lab.solutions[group_of == sizes.argmax()])[:_EXAMPLES],
        method=plan.method,
        played=Evaluation.of(lengths),
        outside_list=tuple(word for word in words if word not in original_words()),
    )
