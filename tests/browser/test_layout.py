from itertools import pairwise

import pytest
from playwright.sync_api import expect

from app.answers import shipped
from tests.support.accessibility import violations
from tests.support.browsers import DESKTOP, PHONE
from tests.support.moments import TODAY, path
from tests.support.player import SUGAR
from tests.support.site import ADMIN_PASSWORD

pytestmark = pytest.mark.only_on("sqlite")

PAGES = [
    *("/", SUGAR, f"{SUGAR}/review", f"{path(222)}/suggestions", "/embed", "/puzzle/2999-01-01"),
    *("/archive", "/archive/2022-01", "/stats", "/find?q=03/04/2022", "/settings", "/help"),
    *("/devices", "/delete", "/privacy", "/embedding", "/solver?word=crane&colours=-YG--", "/lab"),
    *("/lab/trial?opening=crane", "/admin/login", "/admin", "/admin/puzzle/2022-01-25"),
    *(
        "/admin/word?word=sugar",
        "/admin/words",
        "/groups",
        "/import",
        "/stats/progress",
        "/embed/delete",
        path(221),
    ),
]


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] - 1 and other[start] < one[start] + one[size] - 1
        for start, size in (("x", "width"), ("y", "height"))
    )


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


def test_with_text_twice_the_size_the_players_pages_still_fit(new_tab):
    tab = with_a_record(new_tab())
    browser = tab.page.context.new_cdp_session(tab.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for address in ("/archive/2022-01", "/stats", "/settings", SUGAR, "/"):
        tab.page.goto(address)
        expect(tab.find("body")).to_have_css("font-size", "32px")
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360, address
    expect(tab.find("#keyboard")).to_be_in_viewport(ratio=0.99)
    tab.play(shipped.original_word(TODAY))
    expect(tab.find("[data-countdown]")).to_be_visible()
    assert tab.find("[data-countdown]").bounding_box()["height"] < 40
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 280)])
def test_a_long_message_leaves_the_board_readable(new_tab, width, height):
    tab = new_tab(SUGAR, viewport={"width": width, "height": height})
    tab.page.route("**/guess", lambda route: route.abort())
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("No connection")
    toast, board = tab.toast.bounding_box(), tab.board.bounding_box()
    date, keys = tab.find(".datebar").bounding_box(), tab.find("#keyboard").bounding_box()
    assert not any(overlap(toast, part) for part in (board, date, keys))


def test_every_page_fits_a_small_phone_and_axe_finds_nothing_in_any_theme(new_tab):
    tab, found = with_a_record(new_tab(viewport={"width": 320, "height": 568})), []
    for address in PAGES:
        tab.page.goto(address)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320, address
        found += violations(tab.page)
    assert found == []


def test_axe_finds_nothing_in_what_opens_over_a_board(new_tab):
    tab = with_a_record(new_tab())
    tab.page.goto(path(222))
    tab.find("#hint").click()
    tab.find("#suggest").click()
    expect(tab.find(".suggestions")).to_be_visible()
    tab.type("abcde\n")
    expect(tab.toast).to_be_visible()
    found = violations(tab.page)
    for address, menu in (("/", ".site-menu"), ("/", ".datebar"), ("/embed", ".masthead")):
        tab.page.goto(address)
        tab.find(f"{menu} summary").click()
        found += violations(tab.page)
    tab.page.keyboard.press("Escape")
    tab.page.route("**/guess*", lambda route: route.abort())
    tab.type("crane\n")
    expect(tab.toast).to_contain_text("No connection")
    found += violations(tab.page)
    tab.page.set_viewport_size(DESKTOP)
    tab.page.goto(SUGAR)
    assert found + violations(tab.page) == []


@pytest.mark.parametrize(
    ("width", "height"), [(320, 568), (412, 915), (667, 320), (768, 1024), (1280, 800)]
)
def test_the_ending_covers_no_played_row_and_its_actions_need_no_scrolling(new_tab, width, height):
    tab = with_a_record(new_tab(viewport={"width": width, "height": height}))
    for address in (path(221), SUGAR):
        tab.page.goto(address)
        assert not overlap(tab.rows.last.bounding_box(), tab.find(".result header").bounding_box())
        for action in tab.find(".onward .button").all():
            expect(action).to_be_in_viewport(ratio=0.99)
        if width == DESKTOP["width"]:
            expect(tab.find(".ending-card")).to_be_in_viewport(ratio=0.99)


def test_no_figure_touches_the_next(new_tab):
    tab = with_a_record(new_tab(viewport={"width": 320, "height": 568}))
    edges = """all => all.map(figure => {
        figure.textContent = "100%"
        const text = new Range()
        text.selectNodeContents(figure)
        return text
    }).map(text => text.getBoundingClientRect())"""
    for address in (SUGAR, "/stats"):
        tab.page.goto(address)
        boxes = tab.find(".figures").first.locator("dd").evaluate_all(edges)
        gaps = [b["left"] - a["right"] for a, b in pairwise(boxes) if a["top"] == b["top"]]
        assert min(gaps) >= 12


@pytest.mark.parametrize(("viewport", "opens_menu"), [(PHONE, True), (DESKTOP, False)])
def test_the_header_leads_everywhere_and_fits(new_tab, viewport, opens_menu):
    tab = new_tab("/help", viewport=viewport)
    assert tab.find(".brand span").evaluate("name => name.scrollWidth <= name.clientWidth")
    if opens_menu:
        tab.page.get_by_label("More").click()
    links = tab.page.get_by_role("navigation", name="Site").get_by_role("link")
    names = {"Archive", "Record", "Groups", "Solver", "Strategy lab", "Help", "Settings"}
    assert sorted(links.all_text_contents()) == sorted(names)
