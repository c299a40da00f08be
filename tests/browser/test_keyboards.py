"""Other layouts, keyboards that compose, and browsers that rewrite or recolour a page."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Tab
from tests.support.player import SUGAR

pytestmark = pytest.mark.only_on("sqlite")

# What each layout sends, and the key that it comes from, named as on a US keyboard.
LAYOUTS = {
    "Russian": ("сКфту", "CRANE", "crane"),
    "Greek": (";θεςκ", "QUEWK", "quewk"),
    "Hebrew": ("/'קרא", "QWERT", "qwert"),
    "AZERTY": ("aqz,w", "QAWMZ", "aqzw"),
    "QWERTZ": ("zy", "YZ", "zy"),
    "Turkish F": ("fgğ", "QWE", "fg"),
}
# As a translator does, but in spite of translate="no".
TRANSLATE = """new MutationObserver(() => {
    for (const part of document.querySelectorAll("[data-state], [data-key]")) {
        if (part.children.length) continue
        part.innerHTML = "<font>и the</font>"
    }
}).observe(document.body, {childList: true, subtree: true})"""
# The lightest and the darkest pixel of a picture, from 0 to 255.
EXTREMES = """async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d")
    canvas.drawImage(picture, 0, 0)
    const greens = canvas.getImageData(12, 12, picture.width - 24, picture.height - 24)
        .data.filter((_, index) => index % 4 === 1)
    return [Math.min(...greens), Math.max(...greens)]
}"""


@pytest.fixture
def tab(new_tab):
    return new_tab(SUGAR)


def devtools(tab):
    return tab.page.context.new_cdp_session(tab.page)


def test_latin_layouts_type_their_letters_and_others_type_by_position(tab):
    browser = devtools(tab)
    for layout, (keys, places, typed) in LAYOUTS.items():
        tab.type("\b" * 5)
        for key, place in zip(keys, places, strict=True):
            press = {"type": "keyDown", "key": key, "code": f"Key{place}"}
            browser.send("Input.dispatchKeyEvent", press)
        assert tab.draft.text_content() == typed, layout
    expect(tab.toast).to_have_text("Words use only the letters A to Z")


def test_letters_show_while_a_keyboard_is_composing_them(tab):
    browser, release = devtools(tab), tab.hold_guesses()
    tab.page.get_by_label("Your guess").focus()

    def compose(text):
        end = {"selectionStart": len(text), "selectionEnd": len(text)}
        browser.send("Input.imeSetComposition", {"text": text, **end})

    for text in ("C", "Cr", "Crs", "Cr", "Cran"):
        compose(text)
        expect(tab.draft).to_have_text(text.lower())
    browser.send("Input.insertText", {"text": "Crane "})
    tab.type("\n")
    compose("mo")
    release()
    expect(tab.rows).to_have_text(["crane"])
    compose("moi")
    expect(tab.draft).to_have_text("moi")


def test_a_translated_page_is_still_played_to_its_ending(tab):
    for part in (tab.board, tab.key("a")):
        assert part.evaluate("part => part.translate") is False
    tab.page.evaluate(TRANSLATE)
    tab.play("crane", "sugar")
    expect(tab.find("#outcome")).to_be_visible()
    expect(tab.key("r")).to_have_attribute("data-best", "correct")


def test_a_forced_dark_mode_leaves_dark_letters_on_yellow(tab):
    tab.page.request.post("/settings", form={"theme": "light"})
    tab.play("crane")
    other = Tab(tab.page.context.new_page())
    devtools(other).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    other.page.goto(SUGAR)
    picture = other.find("[data-state=present]").first.screenshot()
    letter, fill = other.page.evaluate(EXTREMES, list(picture))
    assert (letter, fill) == (0x29, 0xBB)  # --on-present and --present
