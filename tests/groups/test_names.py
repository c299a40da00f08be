import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import UserError
from app.groups import names
from tests.support.groups import Group

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name", ["お母さん", "Бабушка", "می\u200cنا", "👩\u200d👧", WALES, "x" * 24]
)
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert names.nickname(f" {name}\N{NO-BREAK SPACE}") == name


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((f"M{each}um", "control character") for each in "\0\t\n\x1b\x7f\x85\u202e\u200b\u2028"),
        *((blank, "is missing") for blank in ("", "   ", "\u3164", "\u200d", "\u2800", "\ufe0f")),
        ("x" * 25, "can have 24 characters; that has 25"),
    ],
)
def test_a_name_that_could_not_be_read_is_refused(typed, reason):
    with pytest.raises(UserError, match=reason):
        names.nickname(typed)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Éa", "e\u0301A"),
        ("Straße", "STRASSE"),
        ("ΟΔΥΣΣΕΑΣ", "οδυσσεας"),
        ("Ｍｕｍ", "mum"),
        ("İpek", "ipek"),
        ("IŞIK", "ışık"),
        ("M\u200dum", "Mum"),
    ],
)
def test_names_that_differ_only_in_case_or_form_are_the_same(one, other):
    assert names.folded(one) == names.folded(other) != names.folded(f"{other}2")


@given(st.text(max_size=12))
def test_an_accepted_name_is_one_line_and_is_accepted_again(typed):
    try:
        name = names.group_name(typed)
    except UserError:
        return
    assert name.splitlines() == [name] == [names.group_name(name)]
    assert "Cc" not in map(unicodedata.category, name)


def test_names_stay_text_in_pages_downloads_and_copied_tables(player):
    markup, formula, hebrew = '</textarea><i id="x">', '=1+1,"2"', "אמא"
    group = Group(player, f"={markup}", markup)
    group.join(formula), group.join(hebrew)
    player.win(220, 2)
    player.win(221, 2)
    group.start_run(220, 221)

    parts = ("?month=2022-01", "/2022-01-25", "/members", "/rounds", "/rounds/1")
    for address in (*(group.address + part for part in parts), "/groups"):
        page = player.open(address)
        assert markup in page.text
        assert not page.soup.find(id="x")
    assert [row[0] for row in group.table()] == [markup, f"'{formula}", hebrew]
    assert player.open(group.address + parts[0]).soup.textarea.text.splitlines() == [
        f"Wordle table for ={markup}",
        "January 2022",
        "",
        f"1. {markup}: 10 points (2 played)",
        f"2. {formula}: 0 points (0 played)",
        f"2. \u2068{hebrew}\u2069: 0 points (0 played)",
    ]
