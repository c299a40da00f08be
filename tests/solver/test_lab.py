from itertools import combinations

import pytest

from app.errors import UserError
from app.rules.words import original_solutions
from app.solver.lab import trials
from app.solver.lab.corpus import mask
from app.solver.lab.letters import letter_statistics
from app.solver.lab.openings import pairs, routine, triplets
from app.solver.lab.probes import later_moves
from app.solver.lab.trials import try_opening
from app.solver.lab.words import Measure, leaderboard, word_profile, words_made_of
from app.solver.slurs import slurs


def test_a_mask_has_a_bit_for_each_distinct_letter():
    masks = [mask(word) for word in ("added", "faded", "faced", "decaf", "earot")]
    assert masks == [25, 57, 61, 61, 671_761]


def test_letters_are_counted_with_their_repeats():
    statistics = letter_statistics()
    counts = [(row.letter, row.count) for row in statistics.letters]

    assert (statistics.solutions, statistics.tiles) == (2315, 11_575)
    assert counts[:5] == [("e", 1233), ("a", 979), ("r", 899), ("o", 754), ("t", 729)]
    assert counts[-4:] == [("z", 40), ("x", 37), ("q", 29), ("j", 27)]
    assert "".join(letter for letter, _ in counts[:20]) == "earotlisncuydhpmgbfk"
    assert statistics.distinct_letters == {5: 1566, 4: 691, 3: 57, 2: 1}


def test_letters_are_weighed_by_position():
    places = {row.letter: row.by_position for row in letter_statistics().letters}
    assert (places["o"][0], places["a"][2], places["e"][4], places["r"][4]) == (41, 307, 424, 212)


def test_coverage_grows_with_the_commonest_letters():
    curve = [f"{letter_statistics().letters[top - 1].coverage:.2%}" for top in (5, 10, 15, 18, 20)]

    assert curve == ["39.69%", "66.57%", "84.20%", "92.04%", "95.84%"]
    assert f"{word_profile('slate').coverage:.2%}" == "37.40%"


def test_a_words_weight_is_the_sum_of_its_five_parts():
    weights = {"saree": 1575, "saine": 1542, "slate": 1437, "roate": 1254, "orate": 1178}
    weights |= {"oater": 986, "imshi": 191}

    assert {word: word_profile(word).weight for word in weights} == weights
    assert word_profile("oater").weight_parts[::4] == (41, 212)
    assert max(original_solutions(), key=lambda word: word_profile(word).weight) == "slate"


def test_roate_is_ranked_among_the_words_of_five_distinct_letters():
    roate = word_profile(" ROATE ")

    assert (roate.rank, roate.rank_of, roate.is_solution) == (160, 8322, False)
    assert (round(roate.entropy, 3), round(roate.expected_left, 2)) == (5.883, 60.42)


@pytest.mark.parametrize(
    ("measure", "best", "worst"),
    [
        (Measure.WEIGHT, "saree", "imshi"),
        (Measure.COVERAGE, "oater", "immix"),
        (Measure.ENTROPY, "soare", "qajaq"),
        (Measure.EXPECTED_LEFT, "roate", "immix"),
    ],
)
def test_each_measure_has_its_best_and_worst_opener(measure, best, worst):
    board = leaderboard(measure, 3)
    assert (board.best[0].word, board.worst[0].word, len(board.best)) == (best, worst, 3)


def test_words_are_found_by_their_letters():
    assert [words_made_of(letters).total for letters in ("A C D E F", "a,d,e,r")] == [2, 14]
    assert words_made_of("earot").words == ("roate", "orate", "oater")
    assert words_made_of("earot", offset=1, limit=1).words == ("orate",)
    assert "added" in words_made_of("acdef", exactly=False).words


def test_a_slur_is_counted_but_not_listed():
    assert words_made_of("squaw") == (1, 0, ())


def test_the_top_15_letters_have_49924_triplets_of_which_eight_are_heaviest():
    found = triplets(limit=9)

    assert (found.words, found.sets, found.ordered) == (2760, 49_924, 299_544)
    assert [opening.weight == 3588 for opening in found.best] == [True] * 8 + [False]
    assert ("shaly", "coude", "print") in [opening.words for opening in found.best]


def test_the_heaviest_triplet_of_solutions_is_shade_point_curly():
    found = triplets(solutions_only=True)

    assert (found.words, found.sets, found.ordered) == (527, 455, 2730)
    assert found.best[0].words == routine() == ("shade", "point", "curly")
    assert (found.best[0].weights, found.best[0].weight) == ((1310, 1122, 1073), 3505)


def test_the_pages_list_every_triplet_once_heaviest_first_and_none_with_a_slur():
    pages = [triplets(offset=offset, limit=20_000) for offset in range(0, 80_000, 20_000)]
    listed = [opening for page in pages for opening in page.best]
    weights = [opening.weight for opening in listed]

    assert len({opening.words for opening in listed}) == len(listed) == pages[0].listed < 49_924
    assert weights == sorted(weights, reverse=True)
    assert {mask("".join(opening.words)) for opening in listed} == {mask(pages[0].letters)}
    assert not any(slurs().intersection(opening.words) for opening in listed)


@pytest.mark.parametrize("letters", ["earotlisnc", "aeioucdhmt"])
def test_pairs_are_those_that_trying_every_two_solutions_finds(letters):
    usable = [word for word in original_solutions() if set(word) <= set(letters)]
    expected = {frozenset(two) for two in combinations(usable, 2) if len(set("".join(two))) == 10}

    found = pairs(letters, solutions_only=True, limit=1000)

    assert {frozenset(opening.words) for opening in found.best} == expected
    assert found.ordered == 2 * len(expected)


def test_the_fourth_and_fifth_words_try_the_next_letters_and_retest_yellow_vowels():
    fourth, fifth = later_moves("ou")

    assert (fourth.letters, fourth.total, fifth.letters, fifth.total) == ("mgb", 9, "fkwv", 262)
    assert fourth.probes[0] == ("gumbo", "mgb", "ou")


def test_an_opening_is_played_beside_the_routine_and_the_optimum():
    yours, usual, optimum = try_opening(["Soare", " ", ""])

    assert (yours.words, yours.played.total) == (("soare",), pytest.approx(8020, abs=5))
    assert (usual.pinned_down, usual.worst_group, f"{usual.coverage:.2%}") == (1587, 14, "84.20%")
    assert (usual.played.total, usual.played.losses) == (9741, 0)
    assert list(usual.worst_words) == sorted(usual.worst_words)
    assert (optimum.words, optimum.played.total) == (("salet",), 7920)


@pytest.mark.parametrize(
    ("function", "typed", "message"),
    [
        (word_profile, "zzzzz", "ZZZZZ is not in the word list"),
        (words_made_of, " ", "at least one letter"),
        (words_made_of, "caf\N{KELVIN SIGN}", "only the letters A to Z"),
        (triplets, "aabc", "Choose 15 different letters, not 3"),
        (triplets, "bcdfghjklmnpqvw", "No 3 words use each of"),
        (triplets, "aeioubcdfgjqvxz", "No 3 words use each of"),
        (pairs, "bcdfgjkqvx", "No 2 words use each of"),
        (later_moves, "ax", "The vowels are"),
        (try_opening, [""], "one, two or three words"),
        (try_opening, ["crane"] * 4, "one, two or three words"),
    ],
)
def test_bad_input_gets_a_plain_message(function, typed, message):
    with pytest.raises(UserError, match=message):
        function(typed)


def test_the_steps_of_a_trial_leave_no_game_to_be_played(monkeypatch):
    for step in trials.steps(["crane", "moist"]):
        step()
    monkeypatch.delattr(trials, "evaluate")

    assert trials.try_opening(["crane", "moist"]).yours.played.games == 2315
