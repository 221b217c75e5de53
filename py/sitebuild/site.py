"""Puts the static site together."""

import base64
import gzip
import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicecup.app.bridge import first_views
from dicecup.site.export import export
from sitebuild import ROOT
from sitebuild.bundle import bundle
from sitebuild.cache import cached, digest, lock
from sitebuild.image import Image, pack_image
from sitebuild.languages.packs import language_packs
from sitebuild.licences import licences
from sitebuild.node import PYODIDE
from sitebuild.page import write_page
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
    """Fills an empty folder. A portal's copy is not an app to install, so it has no manifest or service worker."""
    web, assets, image = root / "web", stage / "assets", pack_image(root)
    assets.mkdir()
    page = bundle(web, assets, {"main": "main.js", "styles": "styles/main.css"}, splitting=True)
    page |= bundle(web, assets, {"boot": "engine/boot.js"}, format="iife", target="es5")
    page["icon"] = [_add(assets, web / "icons/icon.svg")]
    files = _engine_files(root, assets, image)
    languages = _languages(root, assets)
    if portal is None:
        icons = {name: _add(assets, web / "icons" / name) for name in _ICONS}
        page["touch-icon"] = [icons["apple-touch-icon.png"]]
        _write_manifest(web, stage, icons)
        _write_service_worker(
            web, stage, [url for each in languages.values() for url in each.get("files", {}).values()]
        )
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


def _engine_files(root: Path, assets: Path, image: Image) -> dict[str, Any]:
    """What the page downloads after the table is drawn, as web/platform/config.js describes it."""
    with TemporaryDirectory() as folder:
        # esbuild's own hashes depend on where the tree lies, and Pyodide's script must keep its name across builds.
        entries = {name: f"engine/{name}.js" for name in ("worker", "python", "pyodide")}
        bundle(root / "web", Path(folder), entries, entryNames="[name]", external=["node:*", "ws"], logLevel="error")
        scripts = {name: _add(assets, Path(folder, f"{name}.js")) for name in entries}
    lock_file = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    data = {
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "stdlib": image.stdlib,
        "library": image.library,
        "engine": image.engine,
        "coach": root / "py/dicecup/five_dice/coach.bin",
    }
    return {
        "scripts": {name: _describe(assets / file) for name, file in scripts.items()},
        "data": {name: _describe(assets / _add(assets, file)) for name, file in data.items()},
        "abi": lock_file["info"]["abi_version"],
    }


def _add(assets: Path, file: Path) -> str:
    suffix = ".bin" if file.suffix == ".zip" else file.suffix  # portals refuse an archive inside an upload
    name = f"{file.name.split('.')[0]}-{digest([file])}{suffix}"
    shutil.copyfile(file, assets / name)
    return name


def _describe(file: Path) -> dict[str, Any]:
    return {
        "url": f"assets/{file.name}",
        "size": file.stat().st_size,
        "weight": gzip_size(file),
        "hash": _integrity(file),
    }


def gzip_size(file: Path) -> int:
    def measure(out: Path) -> None:
        (out / "size").write_text(str(len(gzip.compress(file.read_bytes(), 6))))

    return int((cached("gzip", [file], measure) / "size").read_text())


def _integrity(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"


def _write_manifest(web: Path, stage: Path, icons: dict[str, str]) -> None:
    manifest = json.loads((web / "manifest.json").read_text("utf-8"))
    for icon in manifest["icons"]:
        icon["src"] = f"assets/{icons[Path(icon['src']).name]}"
    for screenshot in manifest["screenshots"]:  # outside assets/, since they are not needed offline
        name = Path(screenshot["src"]).name
        shutil.copyfile(web / screenshot["src"], stage / name)
        screenshot["src"] = name
    (stage / "manifest.json").write_text(json.dumps(manifest, ensure_ascii=False), "utf-8")


def _write_service_worker(web: Path, stage: Path, language_files: list[str]) -> None:
    """It keeps every asset but the languages, of which a device has only those that it has used."""
    precache: list[dict[str, str | None]] = [
        {"url": f"assets/{file.name}", "revision": None, "integrity": _integrity(file)}
        for file in sorted((stage / "assets").iterdir())
        if f"assets/{file.name}" not in language_files
    ]
    precache.append({"url": "manifest.json", "revision": digest([stage / "manifest.json"])})
    precache.append({"url": "licences.txt", "revision": digest([licences().encode()])})
    banner = {"js": f"const PRECACHE = {json.dumps(precache)}, LANGUAGE_FILES = {json.dumps(language_files)};"}
    bundle(web, stage, {"sw": "platform/service-worker.js"}, format="iife", entryNames="[name]", banner=banner)
