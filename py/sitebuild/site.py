"""Puts the static site together."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicecup.app.bridge import first_views
from dicecup.cards.card import SIMPLE
from dicecup.site.export import export
from dicecup.site.settings import integrity
from sitebuild import ROOT, BuildError
from sitebuild.bundle import bundle
from sitebuild.cache import digest, lock
from sitebuild.languages.packs import language_packs
from sitebuild.licences import licences
from sitebuild.packing import GZIP_START, add_engine_files, add_file
from sitebuild.page import write_page
from sitebuild.pages import add_page_parts
from sitebuild.privacy import privacy_page

_ICONS = ("icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png", "apple-touch-icon.png")


def build_site(out: Path, *, leaderboard: str | None = None, address: str | None = None, root: Path = ROOT) -> None:
    """Builds the tree at `root` into `out`."""
    with assembled(root=root) as stage, lock("export"):
        export(out, leaderboard, address=address, source=stage)


@contextmanager
def assembled(*, root: Path = ROOT, portal: dict[str, Any] | None = None) -> Iterator[Path]:
    """The site before any settings, for `export` to take from."""
    with TemporaryDirectory() as folder:
        _assemble(Path(folder), root, portal)
        yield Path(folder)


def _assemble(stage: Path, root: Path, portal: dict[str, Any] | None) -> None:
    """Fills an empty folder. A portal's copy is the game alone, with no manifest, service worker or other pages."""
    web, assets = root / "web", stage / "assets"
    assets.mkdir()
    page = bundle(web, assets, {"main": "main.js", "styles": "styles/main.css"}, splitting=True)
    page |= bundle(web, assets, {"boot": "engine/boot.js"}, format="iife", target="es5")
    page["icon"] = [_add(assets, web / "icons/icon.svg")]
    files = add_engine_files(root, assets) | {"styles": _add_later_styles(web, assets)}
    languages = _languages(root, assets)
    if portal is None:
        icons = {name: _add(assets, web / "icons" / name) for name in _ICONS}
        page["touch-icon"] = [icons["apple-touch-icon.png"]]
        _write_manifest(web, stage, icons)
        add_page_parts(root, stage)
        on_demand = [file["url"] for each in languages.values() for file in each.get("files", {}).values()]
        on_demand += [file["url"] for card, file in files["coaches"].items() if card != SIMPLE.name]
        _write_service_worker(web, stage, files, on_demand)
    shutil.copy(web / "icons/preview.jpg", stage)
    (stage / "privacy.html").write_text(privacy_page(), "utf-8")
    (stage / "licences.txt").write_text(licences(), "utf-8")
    config = {"files": files, "portal": portal, "languages": languages}
    write_page(root / "index.html", stage, page, config, first_views())
    if gzipped := [file.name for file in assets.iterdir() if file.read_bytes().startswith(GZIP_START)]:
        raise BuildError(f"Some hosts would take these for gzip, and unpack them: {gzipped}")


def _add_later_styles(web: Path, assets: Path) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        [name] = bundle(web, Path(folder), {"later": "styles/later.css"})["later"]
        return add_file(assets, "later", Path(folder, name).read_bytes(), ".css")


def _languages(root: Path, assets: Path) -> dict[str, Any]:
    """As web/platform/config.js describes them."""
    languages: dict[str, Any] = {"en": {"name": "English", "direction": "ltr", "boot": {}}}
    for code, pack in language_packs(root).items():
        parts = {"page": pack.page, "catalogue": pack.catalogue}
        files = {part: add_file(assets, file.stem, file.read_bytes()) for part, file in parts.items()}
        languages[code] = {"name": pack.name, "direction": pack.direction, "boot": pack.boot, "files": files}
    return languages


def _add(assets: Path, file: Path) -> str:
    name = f"{file.stem}-{digest([file])}{file.suffix}"
    shutil.copyfile(file, assets / name)
    return name


def _write_manifest(web: Path, stage: Path, icons: dict[str, str]) -> None:
    manifest = json.loads((web / "manifest.json").read_text("utf-8"))
    for icon in manifest["icons"]:
        icon["src"] = f"assets/{icons[Path(icon['src']).name]}"
    for screenshot in manifest["screenshots"]:  # outside assets/, since they are not needed offline
        name = Path(screenshot["src"]).name
        shutil.copyfile(web / screenshot["src"], stage / name)
        screenshot["src"] = name
    (stage / "manifest.json").write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")


def _write_service_worker(web: Path, stage: Path, files: dict[str, Any], on_demand: list[str]) -> None:
    """It keeps every asset but the plain copy of Pyodide's script, and those that a device fetches on demand."""

    def entry(url: str) -> dict[str, str | None]:
        return {"url": url, "revision": None, "integrity": integrity((stage / url).read_bytes())}

    urls = {f"assets/{file.name}" for file in (stage / "assets").iterdir()}
    precache = [entry(url) for url in sorted(urls - {files["scripts"]["pyodide"]["url"], *on_demand})]
    precache.append({"url": "licences.txt", "revision": digest([licences().encode()])})
    constants = {"PRECACHE": precache, "ON_DEMAND": [entry(url) for url in on_demand]}
    banner = {"js": "".join(f"const {name} = {json.dumps(value)};" for name, value in constants.items())}
    bundle(web, stage, {"sw": "platform/service-worker.js"}, format="iife", entryNames="[name]", banner=banner)
