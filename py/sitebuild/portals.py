"""Uploads for game portals."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from dicecup.site.export import export
from dicecup.site.settings import is_our_page
from sitebuild.archive import write_zip
from sitebuild.site import assemble

_SDKS = {
    "itch": None,
    "crazygames": "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    "poki": "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
}


def build_portal(
    name: str, out: Path, *, ads: bool = False, leaderboard: str | None = None, address: str | None = None
) -> Path:
    """Writes NAME.zip, and the same files loose in NAME/, since portals differ in which they take. Gives the zip."""
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        assemble(stage, portal={"name": name, "sdk": _SDKS[name], "ads": ads})
        _remove_earlier_upload(out / name)
        export(out / name, leaderboard, address=address, source=stage)
        names = [file.relative_to(stage).as_posix() for file in stage.rglob("*") if file.is_file()]
    write_zip(out / f"{name}.zip", {file: (out / name / file).read_bytes() for file in names})
    return out / f"{name}.zip"


def _remove_earlier_upload(folder: Path) -> None:
    page = folder / "index.html"
    if page.exists() and is_our_page(page.read_bytes()):
        shutil.rmtree(folder / "assets", ignore_errors=True)
