import pytest
from playwright.sync_api import expect

from tests.support.player import SUGAR

pytestmark = pytest.mark.only_on("sqlite")

NARROW = {"width": 320, "height": 568}
OVERFLOWING = """boxes => boxes.filter(
    box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1
).length"""


def test_on_a_phone_each_step_fits_above_a_board_that_does_not_move(new_tab):
    tab = new_tab(SUGAR, viewport=NARROW)
    tab.play("adieu")
    board = tab.board.bounding_box()

    for button, shows in {"#hint": "#words-left", "#clue": ".clues", "#suggest": "#reason"}.items():
        tab.find(button).click()
        expect(tab.find(shows)).to_be_visible()
        panel = tab.find(".hints").bounding_box()
        assert tab.board.bounding_box() == board
        assert panel["y"] + panel["height"] <= board["y"] + 2
        assert tab.find(".hints, .advice, .hints form").evaluate_all(OVERFLOWING) == 0
    for part in tab.find(".methods button, [data-draft]").all():
        expect(part).to_be_in_viewport(ratio=1)

    tab.find("[data-draft=lunar]").click()
    expect(tab.draft).to_have_text("lunar")
    expect(tab.find("#reason")).to_contain_text("chance of winning")


def test_hints_begin_again_each_turn_and_go_if_they_cannot(new_tab):
    tab = new_tab(SUGAR)
    tab.find("#hint").click()
    tab.find("#suggest").click()
    expect(tab.find("[data-draft]")).to_have_count(5)

    tab.play("crane")
    expect(tab.find("#clue")).to_be_visible()
    expect(tab.find("[data-draft]")).to_have_count(0)

    tab.find("#suggest").click()
    expect(tab.find("[data-draft]")).to_have_count(5)
    tab.page.route("**/suggestions*", lambda route: route.abort())
    tab.play("solar")
    expect(tab.find(".hints")).to_have_count(0)


def colour(tab, row, colours):
    for tile, mark in zip(
        tab.find(".solver-row").nth(row).locator(".tile").all(), colours, strict=True
    ):
        for _ in range("-YG".index(mark)):
            tile.click()


def test_a_suggestion_in_the_solver_takes_a_fresh_row(new_tab):
    tab = new_tab("/solver?word=crane&colours=-YY--")
    words, colours = tab.find("[name=word]"), tab.find("[name=colours]")
    first, second, *_ = tab.find("[data-draft]").all()
    words.nth(1).fill("sol")
    tab.find(".solver-row").nth(1).locator(".tile").first.click()

    first.click()
    second.click()  # takes the place of the first, which is untouched
    colour(tab, 2, "G----")
    first.click()

    drafts = [each.get_attribute("data-draft") for each in (second, first)]
    assert [each.input_value() for each in words.all()] == ["crane", "sol", *drafts, "", ""]
    assert [each.input_value() for each in colours.all()][1:4] == ["Y----", "G----", "-----"]


def test_the_solver_takes_a_whole_game_at_once_and_reviews_it(new_tab):
    tab = new_tab("/solver")
    for row, (word, colours) in enumerate({"solar": "G--GG", "sugar": "GGGGG"}.items()):
        tab.find("[name=word]").nth(row).fill(word)
        colour(tab, row, colours)

    tab.page.get_by_role("button", name="Review the game").click()

    expect(tab.find(".turn")).to_have_count(2)


def test_back_finds_the_lab_as_it_was_left(new_tab):
    tab = new_tab("/lab", viewport=NARROW)
    ticked, openings = tab.page.get_by_label("Solutions only"), tab.find("#openings")
    tab.find("#field-words").fill("mommy, woman, tarse, madam")
    # As an extension would. htmx must not copy it to the new field, which the CSP forbids.
    tab.find("#field-words").evaluate("field => { field.style.caretColor = 'red' }")
    tab.find("#compare-go").click()
    expect(tab.find("#compare")).to_contain_text("outside the lab’s list")
    assert tab.find("#compare .scroll").first.evaluate_all(OVERFLOWING) == 0
    ticked.check()
    tab.find("#openings-go").click()
    expect(openings).to_contain_text("455 sets")

    tab.find("#search").get_by_role("link", name="roate").click()
    tab.page.wait_for_url("**/lab/compare*")
    tab.page.go_back()
    expect(openings).to_contain_text("455 sets")
    expect(ticked).to_be_checked()

    tab.page.go_back()
    expect(openings).to_contain_text("49,924 sets")
    expect(ticked).not_to_be_checked()
    expect(tab.find("#compare")).to_contain_text("MOMMY")
