"""`python build.py pictures`: the README's picture, the manifest's screenshots and the portals' covers."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from sitebuild import ROOT, WEB
from sitebuild.chromium import chromium
from sitebuild.loopback import serving
from sitebuild.pictures import scenes
from sitebuild.pictures.film import Frame, film_a_turn
from sitebuild.site import build_site

_HERE = Path(__file__).parent
_PICTURES = ROOT / "docs/pictures"
_STYLES = (WEB / "styles/theme.css", WEB / "styles/rewards.css", _HERE / "pictures.css")
_PHONE, _WIDE = (390, 760), (1280, 720)
_GAP, _BEZEL, _CORNER = 24, 7, 20
_LINK_PREVIEW = (1200, 630)
_COVERS = {"itch": (630, 500), "square": (800, 800), "portrait": (800, 1200), "landscape": (1920, 1080)}


def draw_pictures() -> None:
    _PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, chromium() as browser:
        build_site(Path(folder))
        with serving(Path(folder)) as site:
            film = film_a_turn(browser, site, _PHONE)
            stills = [scene.shoot(browser, site, _PHONE) for scene in scenes.STILLS]
            for name, size in {"narrow": _PHONE, "wide": _WIDE}.items():
                _write(WEB / f"icons/screenshot-{name}.jpg", scenes.COACHED.shoot(browser, site, size))
        _write(_PICTURES / "screens.webp", _row_of_phones(film, stills))
        for name, size in _COVERS.items():
            _write(_PICTURES / f"cover-{name}.jpg", _compose(browser, _cover(), size))
        _write(WEB / "icons/preview.jpg", _compose(browser, _cover(), _LINK_PREVIEW))


def _row_of_phones(film: list[Frame], stills: list[bytes]) -> bytes:
    """An animation, in which the first phone plays the film."""
    width, height = _PHONE
    row = Image.new("RGB", ((1 + len(stills)) * (width + _GAP) + _GAP, height + 2 * _GAP), "#f1e8d2")
    for place, still in enumerate(stills, 1):
        row = _with_phone(row, place, still)
    first, *later = (_with_phone(row, 0, frame.picture) for frame in film)
    file = BytesIO()
    durations = [frame.milliseconds for frame in film]
    # With `kmax=0` no later frame is a whole picture: each holds only what has changed.
    first.save(file, "webp", save_all=True, append_images=later, duration=durations, quality=85, kmax=0)
    return file.getvalue()


def _with_phone(row: Image.Image, place: int, screenshot: bytes) -> Image.Image:
    width, height = _PHONE
    left, top = _GAP + place * (width + _GAP), _GAP
    corners = Image.new("L", _PHONE)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), _CORNER, fill=255)
    row = row.copy()
    bezel = (left - _BEZEL, top - _BEZEL, left + width + _BEZEL - 1, top + height + _BEZEL - 1)
    ImageDraw.Draw(row).rounded_rectangle(bezel, _CORNER + _BEZEL, fill="#1b130c")
    row.paste(Image.open(BytesIO(screenshot)), (left, top), corners)
    return row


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
