"""Uploads for game portals."""

import shutil
from pathlib import Path

from dicecup.site.export import export
from dicecup.site.settings import is_our_page
from sitebuild.archive import write_zip
from sitebuild.site import assembled

_SDKS = {
    "itch": None,
    "crazygames": "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    "poki": "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
}


def build_portal(
    name: str,
    out: Path,
    *,
    ads: bool = False,
    leaderboard: str | None = None,
    address: str | None = None,
    site: Path | None = None,
) -> Path:
    """Writes NAME.zip, and the same files loose in NAME/, since portals differ in which they take. Gives the zip."""
    with assembled(portal={"name": name, "sdk": _SDKS[name], "ads": ads}) as stage:
        _remove_earlier_upload(out / name)
        names = export(out / name, leaderboard, address=address, site=site, source=stage)
    write_zip(out / f"{name}.zip", {file: (out / name / file).read_bytes() for file in names})
    return out / f"{name}.zip"


def _remove_earlier_upload(folder: Path) -> None:
    page = folder / "index.html"
    if page.exists() and is_our_page(page.read_bytes()):
        shutil.rmtree(folder / "assets", ignore_errors=True)
