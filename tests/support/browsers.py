"""Finding, starting and driving Chromium. Run as a module, it installs one if there is none."""

import os
import re
import shutil
import subprocess
import sys
from datetime import timedelta

from playwright.sync_api import expect

from app.rules import days

PHONE = {"width": 360, "height": 700}
DESKTOP = {"width": 1280, "height": 800}
_UNUSED_FEATURES = [
    # Each new window would start processes to draw an address bar that nobody sees.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # Our list replaces Playwright's, so these repeat those that keep Chromium steady and offline.
    *("HttpsUpgrades", "PaintHolding", "Translate", "MediaRouter", "OptimizationHints"),
    *("DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect", "LensOverlay"),
    *("NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
]
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    f"--disable-features={','.join(_UNUSED_FEATURES)}",
]


def system_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    """The system's Chromium if it has one, or else Playwright's."""
    return playwright.chromium.launch(**_launch_options())


def launch_profile(playwright, folder, **options):
    return playwright.chromium.launch_persistent_context(folder, **_launch_options(), **options)


def _launch_options():
    path = system_chromium()
    return {"args": _QUIET} | ({"executable_path": path} if path else {"channel": "chromium"})


class Tab:
    """A page, or a frame in it, used as a player would."""

    def __init__(self, page, frame=None):
        self.page, self.find = page, (frame or page).locator
        self.errors, self.requests = [], []
        self.board, self.toast = self.find("#board"), self.find("#announcer .toast")
        self.rows, self.draft = self.find("#board [role=img]"), self.find("#board .current")
        page.on("request", lambda request: self.requests.append(request))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))

    def type(self, keys, delay=0):
        """Type on a real keyboard. A line break is Enter, and \\b is Backspace."""
        for run in filter(None, re.split("(\b)", keys)):
            if run == "\b":
                self.page.keyboard.press("Backspace", delay=delay)
            else:
                self.page.keyboard.type(run, delay=delay)

    def stop_timers(self):
        """The page's clock stands still from a minute on, until a test moves it."""
        self.page.clock.pause_at(days.now() + timedelta(minutes=1))

    def play(self, *words):
        for word in words:
            rows = self.rows.count()
            self.type(f"{word}\n")
            expect(self.rows).to_have_count(rows + 1)

    def key(self, name):
        return self.find(f"[data-key={name}]")

    def hold_guesses(self):
        """Keep guesses in flight until the function returned is called."""
        held = []
        self.page.route("**/guess*", lambda route: held.append(route), times=1)

        def release():
            while not held:
                self.page.wait_for_timeout(20)
            held[0].continue_()

        return release


def install():
    if system_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-q"], check=False)
        packages = ["chromium", "fonts-noto-color-emoji"]
        subprocess.run(["apt-get", "install", "-qy", *packages], check=False)
    if not system_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
