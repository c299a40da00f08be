"""Finding and starting Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def system_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright, *flags):
    """The system's Chromium if it has one, or else Playwright's."""
    return playwright.chromium.launch(executable_path=system_chromium(), args=[*_QUIET, *flags])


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
