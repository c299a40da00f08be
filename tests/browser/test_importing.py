import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.results.files import MOST_BYTES
from tests.support.chats import chat, shared, zipped
from tests.support.moments import path

pytestmark = pytest.mark.only_on("sqlite")

FAMILY = zipped({"_chat.txt": chat(Mum=[220, 221], Dad=[220, 221, 222, 225])})
FILE = {"name": "chat.zip", "mimeType": "application/zip", "buffer": FAMILY}


@pytest.mark.parametrize("scripts", [True, False])
def test_a_chat_is_brought_on_a_phone(new_tab, scripts):
    page = new_tab("/archive", java_script_enabled=scripts).page
    page.get_by_role("link", name="Bring your history").click()
    page.wait_for_load_state()
    page.set_input_files("[name=file]", FILE)
    if not scripts:
        page.get_by_role("button", name="Preview", exact=True).click()
    page.get_by_text("Dad").click()
    expect(page.get_by_role("button", name="Save")).to_have_text("Save 4 results")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Next unplayed").click()
    assert page.url.endswith(path(223))


def test_an_upload_says_that_it_is_under_way_and_one_too_large_is_not_sent(new_tab, tmp_path):
    tab = new_tab("/import")
    (large := tmp_path / "large.txt").write_bytes(bytes(MOST_BYTES + 1))
    tab.page.set_input_files("[name=file]", large)
    expect(tab.find("#upload-status")).to_contain_text("export without media")
    assert [request for request in tab.requests if request.method == "POST"] == []
    tab.page.route("**/import", lambda route: route.fulfill(status=204))  # the page stays
    tab.page.set_input_files("[name=file]", FILE)
    expect(tab.find("#upload-status")).to_contain_text("Uploading")
    expect(tab.find("#upload progress")).to_be_visible()


def test_axe_finds_nothing_in_the_preview_or_on_brought_days(new_tab):
    page, axe = new_tab("/import").page, Axe()

    def assert_accessible():
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert axe.run(page).generate_snapshot() == ""

    page.fill("[name=text]", chat(Mum=[220], Dad=[221]) + shared(222, 7))
    page.get_by_role("button", name="Preview", exact=True).click()
    page.get_by_text("Dad").click()
    assert_accessible()
    page.get_by_role("button", name="Save").click()
    page.request.post(f"{path(223)}/mark")
    for address in ("/archive/2022-01", "/import"):
        page.goto(address)
        assert_accessible()
