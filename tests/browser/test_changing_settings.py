import pytest
from playwright.sync_api import expect

from tests.support.player import SUGAR

pytestmark = pytest.mark.only_on("sqlite")


def test_a_setting_takes_effect_without_saving(new_tab):
    tab = new_tab("/settings")
    expect(tab.page.get_by_role("button", name="Save")).to_have_count(0)
    tab.page.get_by_label("Dark").check()
    expect(tab.find("html")).to_have_attribute("data-theme", "dark")
    tab.page.goto("/archive")
    expect(tab.find("html")).to_have_attribute("data-theme", "dark")
    expect(tab.find(".notice")).to_have_count(0)


def test_a_setting_changed_offline_and_just_before_back_is_kept(new_tab):
    tab = new_tab(SUGAR)
    tab.page.request.post("/settings", form={"theme": "light"})
    tab.page.get_by_role("link", name="Settings").click()
    tab.page.wait_for_load_state()
    tab.page.context.set_offline(True)
    tab.page.get_by_label("Dark").check()
    tab.page.get_by_label("Hard mode").check()
    expect(tab.find("#saved")).to_have_text("Saved on this device.")
    tab.page.context.set_offline(False)
    tab.page.go_back()
    expect(tab.find("html")).to_have_attribute("data-theme", "dark")
    expect(tab.find("#tools")).to_have_text("Hard")


def test_a_reply_that_was_already_on_its_way_undoes_no_setting(new_tab):
    tab = new_tab("/settings")
    tab.page.request.post("/settings", form={"theme": "light"})
    older = [cookie for cookie in tab.page.context.cookies() if cookie["name"] == "preferences"]
    tab.page.get_by_label("Dark").check()
    tab.page.context.add_cookies(older)
    tab.page.reload()
    expect(tab.page.get_by_label("Dark")).to_be_checked()


def test_without_scripts_the_form_has_a_save_button(new_tab):
    tab = new_tab("/settings", java_script_enabled=False)
    tab.page.get_by_label("Dark").check()
    tab.page.get_by_role("button", name="Save").click()
    expect(tab.find("html")).to_have_attribute("data-theme", "dark")
