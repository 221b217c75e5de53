"""Released versions, built for real from the repository's history. They stay installed, and meet today's saves."""

import io
import os
import shutil
import subprocess
import sys
import tarfile

from sitebuild import CACHE, ROOT, BuildError, output_of
from sitebuild.cache import cached
from sitebuild.node import MODULES, node

FIRST_RELEASE = "865971a1af77bd490aeb5a6a43296ccb18e2930c"
_BUILD = "import pathlib, sitebuild.site; sitebuild.site.build_site(pathlib.Path('dist').resolve())"
_EXPORT = """
import pathlib, sys, dicecup.site.export
dicecup.site.export.export(pathlib.Path(sys.argv[1]), sys.argv[2] or None, source=pathlib.Path("dist").resolve())
"""


def released_tree(commit=FIRST_RELEASE):
    """That commit's files, with its site in `dist/`."""
    return cached("release", [commit.encode()], lambda folder: _build(commit, folder))


def export_released_site(out, leaderboard=None, commit=FIRST_RELEASE):
    """Writes the site into `out`, as that release's own `dicecup export` would."""
    _run_in(released_tree(commit), _EXPORT, out, leaderboard or "")
    return out


def _build(commit, folder):
    with tarfile.open(fileobj=io.BytesIO(_archive(commit))) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)  # Python has it from 3.11.4
        files.extractall(folder)
    # The release uses today's packages and cache where it can, and installs its own where they differ.
    node()
    if (folder / "web/package-lock.json").read_bytes() == (ROOT / "web/package-lock.json").read_bytes():
        shutil.copytree(MODULES, folder / "web/node_modules", symlinks=True)
    for step in ("library", "micropip", "gzip"):
        if (CACHE / step).exists():
            shutil.copytree(CACHE / step, folder / ".cache" / step)
    _run_in(folder, _BUILD)
    shutil.rmtree(folder / "web/node_modules")
    shutil.rmtree(folder / ".cache")


def _archive(commit):
    advice = f"The tests build release {commit[:7]} from git's history"
    if not shutil.which("git"):
        raise BuildError(f"{advice}, and git is not installed.")
    done = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if done.returncode:
        raise BuildError(f"{advice}, which lacks it. Use a full clone, or run: git fetch --unshallow")
    return done.stdout


def _run_in(tree, source, *arguments):
    output_of(sys.executable, "-c", source, *arguments, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree / "py")})
