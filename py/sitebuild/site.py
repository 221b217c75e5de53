"""Puts the static site together."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicecup.app.bridge import first_views
from dicecup.site.export import export
from sitebuild import ROOT
from sitebuild.bundle import bundle
from sitebuild.cache import digest, lock
from sitebuild.languages.packs import language_packs
from sitebuild.licences import licences
from sitebuild.packing import add_engine_files, integrity
from sitebuild.page import write_page
from sitebuild.pages import add_page_parts
from sitebuild.privacy import privacy_page

_ICONS = ("icon.svg", "icon-192.png", "icon-512.png", "icon-maskable.png", "apple-touch-icon.png")


def build_site(out: Path, *, leaderboard: str | None = None, address: str | None = None, root: Path = ROOT) -> None:
    """Builds the tree at `root` into `out`."""
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        assemble(stage, root=root)
        with lock("export"):
            export(out, leaderboard, address=address, source=stage)


def assemble(stage: Path, *, root: Path = ROOT, portal: dict[str, Any] | None = None) -> None:
    """Fills an empty folder. A portal's copy is the game alone, with no manifest, service worker or other pages."""
    web, assets = root / "web", stage / "assets"
    assets.mkdir()
    page = bundle(web, assets, {"main": "main.js", "styles": "styles/main.css"}, splitting=True)
    page |= bundle(web, assets, {"boot": "engine/boot.js"}, format="iife", target="es5")
    page["icon"] = [_add(assets, web / "icons/icon.svg")]
    files = add_engine_files(root, assets)
    languages = _languages(root, assets)
    if portal is None:
        icons = {name: _add(assets, web / "icons" / name) for name in _ICONS}
        page["touch-icon"] = [icons["apple-touch-icon.png"]]
        _write_manifest(web, stage, icons)
        add_page_parts(root, stage)
        language_files = [url for each in languages.values() for url in each.get("files", {}).values()]
        _write_service_worker(web, stage, files, language_files)
    shutil.copy(web / "icons/preview.jpg", stage)
    (stage / "privacy.html").write_text(privacy_page(), "utf-8")
    (stage / "licences.txt").write_text(licences(), "utf-8")
    config = {"files": files, "portal": portal, "languages": languages}
    write_page(root / "index.html", stage, page, config, first_views())


def _languages(root: Path, assets: Path) -> dict[str, Any]:
    """As web/platform/config.js describes them."""
    languages: dict[str, Any] = {"en": {"name": "English", "direction": "ltr", "boot": {}}}
    for code, pack in language_packs(root).items():
        files = {"page": f"assets/{_add(assets, pack.page)}", "catalogue": f"assets/{_add(assets, pack.catalogue)}"}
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


def _write_service_worker(web: Path, stage: Path, files: dict[str, Any], language_files: list[str]) -> None:
    """It keeps every asset but the plain copy of Pyodide's script, and the languages that a device has not used."""
    left_out = [files["scripts"]["pyodide"]["url"], *language_files]
    precache: list[dict[str, str | None]] = [
        {"url": f"assets/{file.name}", "revision": None, "integrity": integrity(file.read_bytes())}
        for file in sorted((stage / "assets").iterdir())
        if f"assets/{file.name}" not in left_out
    ]
    precache.append({"url": "manifest.json", "revision": digest([stage / "manifest.json"])})
    precache.append({"url": "licences.txt", "revision": digest([licences().encode()])})
    python_files = {name: files[name] for name in ("packed", "rest", "wholeHash")}
    constants = {"PRECACHE": precache, "LANGUAGE_FILES": language_files, "FILES": python_files}
    banner = {"js": "".join(f"const {name} = {json.dumps(value)};" for name, value in constants.items())}
    bundle(web, stage, {"sw": "platform/service-worker.js"}, format="iife", entryNames="[name]", banner=banner)
