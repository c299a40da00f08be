"""Safari's engine, as WebKitGTK on a virtual screen."""

import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service

from tests.support.player import SUGAR
from tests.support.server import wait_until
from tests.support.site import query

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def webkit(require):
    driver_path = shutil.which("WebKitWebDriver")
    require(driver_path and shutil.which("Xvfb"), "webkit2gtk-driver or Xvfb")
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "900x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, Service(driver_path, env=environment)) as driver:
                driver.set_window_size(450, 760)
                yield driver
        finally:
            xvfb.terminate()


@pytest.fixture
def find(webkit):
    return partial(webkit.find_elements, By.CSS_SELECTOR)


def test_a_game_is_played_in_webkit(app, site, webkit, find):
    webkit.get(site + SUGAR)
    tile, keyboard = find(".tile")[0].rect, find("#keyboard")[0].rect
    assert tile["width"] == pytest.approx(tile["height"], abs=1)
    assert tile["width"] > 40
    assert keyboard["y"] + keyboard["height"] <= webkit.execute_script("return innerHeight") + 1

    for key in [*"crane", "Enter"]:
        find(f"[data-key={key}]")[0].click()
    wait_until(lambda: find("[data-key=r][data-best=present]"))
    find("#hint")[0].click()
    wait_until(lambda: find("#words-left"))
    webdriver.ActionChains(webkit).send_keys("sugar", Keys.RETURN).perform()
    wait_until(lambda: find("#outcome"))
    assert query(app, "SELECT word FROM guesses ORDER BY id") == [("crane",), ("sugar",)]

    webkit.get(f"{site}/archive/2022-01")
    assert "won in 2" in find(".day.won")[0].get_attribute("aria-label")
    assert webkit.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_going_back_to_the_calendar_shows_the_game_just_played(site, webkit, find):
    """WebKit keeps a page for the Back button even when told not to store it."""
    webkit.get(f"{site}/archive/2022-01")
    find(f"a[href='{SUGAR}']")[0].click()
    wait_until(lambda: find("#keyboard"))
    webdriver.ActionChains(webkit).send_keys("sugar", Keys.RETURN).perform()
    wait_until(lambda: find("#outcome"))
    webkit.back()
    assert wait_until(lambda: find(".day.won"))
