import random
from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.words import accepted_words, original_solutions
from app.solver.difficulty import Difficulty, estimate, table, traits
from app.solver.difficulty.model import shipped_model
from app.solver.difficulty.openers import opener_cost
from app.solver.difficulty.people import PEOPLE, People


def test_an_estimate_gives_its_average_with_a_loss_as_seven_and_the_share_beaten():
    difficulty = Difficulty((0, 100, 200, 300, 200, 100, 100))

    assert difficulty.distribution == (0, 0.1, 0.2, 0.3, 0.2, 0.1, 0.1)
    assert difficulty.average == 4.3
    assert [difficulty.share_worse_than(result) for result in (1, 4, 6, 7)] == [1, 0.4, 0.1, 0]


def test_rounding_the_shares_loses_nobody():
    assert sum(Difficulty.from_shares([1 / 7] * 7).players) == 1000


def test_the_table_has_every_accepted_word_in_alphabetical_order_and_so_names_no_answer():
    _header, *rows = (line.split(",") for line in table.TABLE.read_text().splitlines())

    assert [row[0] for row in rows] == sorted(accepted_words())
    assert {sum(map(int, row[1:])) for row in rows} == {1000}


def test_the_table_agrees_with_the_computation():
    chance = random.Random(0)
    words = chance.sample(sorted(accepted_words()), 40) + chance.sample(original_solutions(), 40)

    for word in [*words, "adieu"]:
        # Another processor may round a share the other way.
        assert estimate(word).players == pytest.approx(
            shipped_model().estimate(word).players, abs=1
        )


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.text(ascii_lowercase, min_size=5, max_size=5))
def test_any_five_letters_get_seven_shares_and_always_the_same(word):
    first = estimate(word)
    estimate.cache_clear()

    assert estimate(word) == first
    assert len(first.players) == 7
    assert min(first.players) >= 0
    assert sum(first.players) == 1000


@pytest.mark.parametrize(
    ("easier", "harder"),
    [("train", "mummy"), ("plant", "joker"), ("house", "hound"), ("about", "qajaq")],
)
def test_traps_repeats_and_unknown_words_are_harder(easier, harder):
    assert estimate(easier).average + 0.3 < estimate(harder).average


def test_an_ordinary_word_takes_regular_players_about_four():
    assert np.mean([estimate(word).average for word in original_solutions()]) == pytest.approx(
        4, abs=0.15
    )


def test_a_favourite_opener_is_often_won_at_once():
    assert estimate("stare").distribution[0] > 0.03 > estimate("snare").distribution[0]


def test_a_simulated_person_only_ever_rules_words_out():
    rivals = shipped_model().people.rivals("catch")

    assert rivals.shape == (PEOPLE, 5)
    assert np.all((np.diff(rivals) < 0) | (rivals[:, 1:] == 0))


def test_the_rivals_after_an_opener_are_the_other_words_that_fit():
    people = People({"nymph": 0.9999})

    assert not people.rivals("lymph").any()
    assert people.rivals("catch")[:, 0].all()


@pytest.mark.parametrize(
    ("trait", "has", "lacks"),
    [
        ("double_letter", "fluff", "cacao"),
        ("several_syllables", "petal", "plate"),
        ("begins_with_consonants", "stare", "tears"),
        ("ends_in_sounded_vowel", "metro", "metre"),
        ("obscurity", "loris", "house"),
    ],
)
def test_a_trait_tells_words_apart(trait, has, lacks):
    assert traits.TRAITS[trait](has) > traits.TRAITS[trait](lacks) == 0


@pytest.mark.parametrize(
    ("opener", "total"),
    [("salet", 7920), ("crate", 7926), ("crane", 7930), ("stare", 7974), ("adieu", 8370)],
)
def test_an_openers_cost_is_close_to_its_published_optimum(opener, total):
    assert opener_cost(opener) == pytest.approx((total - 7920) / 2315, abs=0.04)


def test_no_opener_costs_less_than_nothing():
    assert opener_cost("trace") == 0
