"""Zip files for game portals."""

from pathlib import Path
from tempfile import TemporaryDirectory

from dicecup.site.settings import configure
from sitebuild.archive import write_zip
from sitebuild.site import assemble

_SDKS = {
    "itch": None,
    "crazygames": "https://sdk.crazygames.com/crazygames-sdk-v3.js",
    "poki": "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
}


def build_portal(name: str, out: Path, *, ads: bool = False, leaderboard: str | None = None) -> Path:
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        assemble(stage, portal={"name": name, "sdk": _SDKS[name], "ads": ads})
        files = {file.relative_to(stage).as_posix(): file.read_bytes() for file in stage.rglob("*") if file.is_file()}
    out.mkdir(parents=True, exist_ok=True)
    write_zip(out / f"{name}.zip", configure(files, leaderboard))
    return out / f"{name}.zip"
