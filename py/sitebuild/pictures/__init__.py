"""`python build.py pictures`: the README's picture, the manifest's screenshots and the portals' covers."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from sitebuild import ROOT, WEB
from sitebuild.chromium import chromium
from sitebuild.loopback import serving
from sitebuild.pictures import scenes
from sitebuild.site import build_site

_HERE = Path(__file__).parent
_PICTURES = ROOT / "docs/pictures"
_STYLES = (WEB / "styles/theme.css", WEB / "styles/rewards.css", _HERE / "pictures.css")
_PHONE, _WIDE = (390, 760), (1280, 720)
_LINK_PREVIEW = (1200, 630)
_COVERS = {"itch": (630, 500), "square": (800, 800), "portrait": (800, 1200), "landscape": (1920, 1080)}


def draw_pictures() -> None:
    _PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, chromium() as browser:
        build_site(Path(folder))
        with serving(Path(folder)) as site:
            phones = [scene.shoot(browser, site, _PHONE, scale=2) for scene in scenes.ALL]
            for name, size in {"narrow": _PHONE, "wide": _WIDE}.items():
                _write(WEB / f"icons/screenshot-{name}.jpg", scenes.COACHED.shoot(browser, site, size, scale=1))
        images = "".join(f'<img src="data:image/jpeg;base64,{base64.b64encode(shot).decode()}">' for shot in phones)
        _write(_PICTURES / "screens.jpg", _compose(browser, f'<div class="phones">{images}</div>', (1680, 840)))
        for name, size in _COVERS.items():
            _write(_PICTURES / f"cover-{name}.jpg", _compose(browser, _cover(), size))
        _write(WEB / "icons/preview.jpg", _compose(browser, _cover(), _LINK_PREVIEW))


def _cover() -> str:
    """A portal's cover picture, on which no words but the title are allowed."""
    dice = "".join(f'<div class="die">{"<i></i>" * 9}</div>' for _ in range(5))
    return f'<div class="cover"><h1>Dicecup</h1><div class="dice">{dice}</div></div>'


def _compose(browser: Browser, body: str, size: tuple[int, int]) -> bytes:
    styles = "".join(path.read_text("utf-8") for path in _STYLES)
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        page.set_content(f'<html data-styles="ivory green leather"><style>{styles}</style>{body}')
        return page.screenshot(type="jpeg", quality=88)


def _write(path: Path, picture: bytes) -> None:
    path.write_bytes(picture)
    print(f"Drew {path.relative_to(ROOT)}")
