"""Draws the app's PNG icons from web/icons/icon.svg."""

from sitebuild import WEB
from sitebuild.chromium import chromium

_SQUARE = "#felt { rx: 0 }"  # for systems that cut their own shape
_ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "apple-touch-icon.png": (180, _SQUARE),
    "icon-maskable.png": (512, _SQUARE + "#dice { transform: scale(0.78); transform-origin: center }"),
}


def draw_icons() -> None:
    drawing = (WEB / "icons/icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, (size, style) in _ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{drawing}")
            page.screenshot(path=WEB / "icons" / name, omit_background=True)
            print(f"Drew web/icons/{name}")
