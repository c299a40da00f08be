"""Other layouts, keyboards that compose, and browsers that rewrite or recolour a page."""

import pytest
from playwright.sync_api import expect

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
# The contrast between the lightest and the darkest pixel in the middle of a picture, by WCAG.
CONTRAST = """async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d")
    canvas.drawImage(picture, 0, 0)
    const {data} = canvas.getImageData(15, 15, picture.width - 30, picture.height - 30)
    const linear = (index) => ((data[index] / 255 + 0.055) / 1.055) ** 2.4
    const lights = Array.from({length: data.length / 4}, (_, at) =>
        0.2126 * linear(4 * at) + 0.7152 * linear(4 * at + 1) + 0.0722 * linear(4 * at + 2))
    return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05)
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


@pytest.mark.parametrize("device", ["light", "dark"])
def test_in_a_forced_dark_mode_letters_stand_out_on_every_colour(new_tab, device):
    tab = new_tab(SUGAR, color_scheme=device)
    devtools(tab).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    tab.play("stair")
    for theme, contrast in (("light", "off"), ("dark", "off"), ("system", "on")):
        tab.page.request.post("/settings", form={"theme": theme, "high_contrast": contrast})
        tab.page.reload()
        for state in ("correct", "present"):
            picture = list(tab.find(f"[data-state={state}]").first.screenshot())
            assert tab.page.evaluate(CONTRAST, picture) >= 4.5, (theme, state)
