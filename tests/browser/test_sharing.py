import pytest
from playwright.sync_api import expect

from tests.support.player import SUGAR

pytestmark = pytest.mark.only_on("sqlite")


def share(tab, script=""):
    tab.page.add_init_script(script)
    tab.page.goto(SUGAR)
    tab.play("crane", "sugar")
    tab.page.get_by_role("button", name="Share").click()


def test_a_desktop_copies_the_result_with_the_squares_of_its_theme(new_tab):
    tab = new_tab(color_scheme="dark", permissions=["clipboard-read", "clipboard-write"])
    share(tab)
    expect(tab.toast).to_have_text("Copied to the clipboard")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Wordle 220 2/6\n\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩\n\n")


def test_a_phone_gets_the_share_sheet(new_tab):
    tab = new_tab(has_touch=True, is_mobile=True)
    share(tab, "navigator.share = async (data) => { window.shared = data.text }")
    assert tab.page.evaluate("shared").startswith("Wordle 220 2/6\n\n⬜")
    expect(tab.toast).to_be_empty()


def test_with_neither_the_text_is_shown_selected_and_no_success_is_claimed(new_tab):
    tab = new_tab()
    share(tab, "delete Navigator.prototype.clipboard")
    expect(tab.find("#share-text")).to_be_focused()
    expect(tab.toast).to_have_text("Select this text to copy it")
