import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.moments import path
from tests.support.player import SUGAR
from tests.support.site import ADMIN_PASSWORD

PAGES = [
    *("/", SUGAR, f"{SUGAR}/review", f"{path(222)}/suggestions", "/embed", "/puzzle/2999-01-01"),
    *("/archive", "/archive/2022-01", "/stats", "/find?q=03/04/2022", "/settings", "/help"),
    *("/devices", "/delete", "/privacy", "/embedding", "/solver?word=crane&colours=-YG--", "/lab"),
    *("/lab/trial?opening=crane", "/admin/login", "/admin", "/admin/puzzle/2022-01-25"),
    "/admin/word?word=sugar",
]
EVERY_RULE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def with_a_record(tab, **settings):
    tab.page.goto("/help")
    post = tab.page.request.post
    games = {220: ["crane", "sugar"], 221: ["xylyl"] * 6, 222: ["moist"]}
    for number, words in games.items():
        for word in words:
            post(f"{path(number)}/guess", form={"guess": word})
    post("/devices/code")
    post("/settings", form=settings)
    post("/admin/login", form={"password": ADMIN_PASSWORD})
    return tab


@pytest.mark.parametrize(
    ("width", "height"), [(320, 568), (320, 460), (568, 320), (667, 280), (390, 664), (1280, 720)]
)
def test_the_board_and_the_keyboard_both_fit_and_tiles_stay_square(new_tab, width, height):
    tab = new_tab("/", viewport={"width": width, "height": height})
    board, keys = tab.board.bounding_box(), tab.find("#keyboard").bounding_box()
    for box in (board, keys, tab.page.get_by_role("link", name="Settings").bounding_box()):
        assert 0 <= box["x"] <= width - box["width"] + 0.5
        assert 0 <= box["y"] <= height - box["height"] + 0.5
    assert board["y"] + board["height"] <= keys["y"] or board["x"] + board["width"] <= keys["x"]
    tile = tab.find(".tile").first.bounding_box()
    assert tile["width"] == pytest.approx(tile["height"], abs=0.1)
    assert tile["width"] >= 20


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 270), (844, 340), (1280, 720)])
def test_with_hints_open_the_best_word_the_board_and_the_keyboard_all_show(new_tab, width, height):
    tab = new_tab("/", viewport={"width": width, "height": height})
    tab.play("xylyl")
    tab.find("#hint").click()
    tab.find("#suggest").click()
    for part in (tab.find(".suggestions b").first, tab.board, tab.find("#keyboard")):
        expect(part).to_be_in_viewport(ratio=0.99)
    tab.key("q").click()
    expect(tab.draft).to_have_text("q")


def test_the_dashboards_tables_fit_a_phone(new_tab, cli):
    cli("demo", "--guesses", 60_000)
    tab = with_a_record(new_tab())
    tab.page.goto("/admin")
    too_wide = "boxes => boxes.filter(b => b.scrollWidth > b.clientWidth).map(b => b.ariaLabel)"
    assert tab.find(".scroll").evaluate_all(too_wide) == []


def test_the_board_never_moves_from_the_first_paint_to_the_ending(new_tab):
    tab = new_tab()
    tab.page.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": 8})
    tab.page.add_init_script(
        "window.shifts = []; new PerformanceObserver(list => shifts.push(...list.getEntries()))"
        ".observe({type: 'layout-shift', buffered: true})"
    )
    tab.page.goto(SUGAR, wait_until="networkidle")
    assert tab.page.evaluate("shifts.length") == 0
    place = tab.board.bounding_box()
    tab.play("crane", "sugar")
    expect(tab.find("#ending .primary")).to_be_in_viewport(ratio=1)
    assert tab.board.bounding_box() == place


def test_no_page_is_wider_than_a_small_phone(new_tab):
    tab = with_a_record(new_tab(viewport={"width": 320, "height": 568}))
    for address in PAGES:
        tab.page.goto(address)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320, address


def test_with_text_twice_the_size_the_players_pages_still_fit(new_tab):
    tab = with_a_record(new_tab())
    browser = tab.page.context.new_cdp_session(tab.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for address in ("/archive/2022-01", "/stats", "/settings", SUGAR, "/"):
        tab.page.goto(address)
        expect(tab.find("body")).to_have_css("font-size", "32px")
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360, address
    expect(tab.find("#keyboard")).to_be_in_viewport(ratio=0.99)
    assert tab.find("[data-countdown]").bounding_box()["height"] < 40


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 280)])
def test_a_long_message_leaves_the_board_readable(new_tab, width, height):
    tab = new_tab(SUGAR, viewport={"width": width, "height": height})
    tab.page.route("**/guess", lambda route: route.abort())
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("No connection")
    toast, board = tab.toast.bounding_box(), tab.board.bounding_box()
    assert toast["y"] + toast["height"] <= board["y"] or board["x"] + board["width"] <= toast["x"]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("contrast", ["", "on"])
def test_axe_finds_nothing_in_any_theme(new_tab, theme, contrast):
    tab, found = with_a_record(new_tab(), theme=theme, high_contrast=contrast), []

    def check():
        for violation in Axe().run(tab.page, options=EVERY_RULE).response["violations"]:
            found.append((tab.page.url, violation["id"], violation["nodes"][0]["html"]))

    for address in PAGES:
        tab.page.goto(address)
        check()
    tab.page.goto(path(222))
    tab.find("#hint").click()
    tab.find("#suggest").click()
    expect(tab.find(".suggestions")).to_be_visible()
    tab.type("abcde\n")
    expect(tab.toast).to_be_visible()
    check()
    assert found == []
