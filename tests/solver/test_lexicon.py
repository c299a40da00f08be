import pytest

from app.rules import hard_mode
from app.rules.colours import Row, score
from app.rules.words import accepted_words, original_solutions
from app.solver.lexicon import load, read_table
from app.solver.options import LexiconName
from app.solver.slurs import slurs


@pytest.mark.parametrize("name", LexiconName)
def test_a_lexicon_is_alphabetical(name):
    assert list(load(name).words) == sorted(load(name).words)


def test_the_pool_puts_the_original_solutions_first_and_has_no_slur():
    pool = {row["word"]: int(row["weight"]) for row in read_table("pool.csv")}
    heaviest = max(pool.values())

    assert set(pool) <= accepted_words() - slurs()
    assert {word for word in pool if pool[word] == heaviest} == set(original_solutions()) - slurs()


def test_every_slur_is_an_accepted_word():
    assert slurs() <= accepted_words()


@pytest.mark.parametrize(("answer", "guess"), [("cigar", "crane"), ("cynic", "cecum")])
def test_the_legal_guesses_in_hard_mode_are_those_that_the_rules_allow(answer, guess):
    lexicon, rows = load(LexiconName.OFFICIAL), [Row(guess, score(guess, answer))]

    legal = lexicon.named(lexicon.legal_in_hard_mode(lexicon.everything, rows))

    assert legal == tuple(word for word in lexicon.words if not hard_mode.violation(word, rows))
