"""Draw the PNG icons and the picture for link previews, from static/img/icon.svg.

Run `uv run python -m scripts.draw_images` after changing the icon or the colours. Then reduce the
files to 32 colours with any PNG optimiser: the small icon counts towards a first visit's size.
"""

from playwright.sync_api import sync_playwright

from app import paths
from tests.support.browsers import launch_chromium

_ROWS = ("-Y---", "Y-G--", "-GGY-", "GGGGG")
_STATES = {"G": "correct", "Y": "present", "-": "absent"}


def main() -> None:
    icon = (paths.STATIC / "img/icon.svg").read_text()
    styles = "".join((paths.STATIC / f"css/{name}.css").read_text() for name in ("theme", "board"))
    tiles = "".join(f'<b class="tile" data-state="{_STATES[mark]}"></b>' for mark in "".join(_ROWS))
    # Home screens crop an icon to their own shape, so it fills the square and keeps to the middle.
    square = f'<body style="margin:0;padding:12vw;background:var(--correct)">{icon}'
    card = f"""
        <body style="margin:0;height:100vh;display:flex;align-items:center;gap:70px;
            justify-content:center;background:var(--paper);color:var(--ink);font-family:Inter">
        <div><div style="width:120px">{icon}</div>
        <h1 style="font-size:76px;line-height:1.05;margin:28px 0 18px">Play any day<br>again</h1>
        <p style="font-size:32px;margin:0;color:var(--muted)">With the word that really ran.</p>
        </div><div class="row" style="font-size:42px">{tiles}</div>"""
    pictures = {
        "icon-192": (square, 192, 192),
        "icon-512": (square, 512, 512),
        "card": (card, 1200, 630),
    }
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for name, (body, width, height) in pictures.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(f"<!doctype html><style>{styles}</style>{body}")
            page.screenshot(path=paths.STATIC / f"img/{name}.png")


if __name__ == "__main__":
    main()
