"""The package, installed outside the checkout and run with no Node on PATH."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import pytest

from sitebuild import ROOT, output_of

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def pip(*arguments):
    output_of(sys.executable, "-m", "pip", *arguments, env=ENVIRONMENT)


def wheel_built_here(folder):
    pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the tree as it stands, with nothing built or installed in it."""
    for name in output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "The tree"]):
        output_of("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@contextmanager
def serving(dicecup, *arguments, **options):
    """Gives the address that the command prints."""
    with subprocess.Popen(
        [dicecup, "serve", "--port", "0", *arguments], stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
        finally:
            server.terminate()


@pytest.mark.parametrize("source", [wheel_built_here, pytest.param(git_url, marks=pytest.mark.exhaustive)])
def test_the_installed_package_exports_and_serves(source, tmp_path):
    (tmp_path / "source").mkdir()
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, package = shutil.which("python", path=programs), source(tmp_path / "source")
    pip("--python", python, "install", "--no-compile", package)
    shutil.rmtree(tmp_path / "source", ignore_errors=True)
    dicecup = shutil.which("dicecup", path=programs)
    alone = {"cwd": tmp_path, "env": ENVIRONMENT | {"PATH": str(programs)}}

    output_of(dicecup, "export", "site", "--leaderboard", "https://scores.example.org", **alone)
    assert "https://scores.example.org" in (tmp_path / "site/index.html").read_text("utf-8")
    assert list((tmp_path / "venv").rglob("node_modules")) == []

    with serving(dicecup, **alone) as address:
        assert b'"leaderboard":null' in urlopen(address).read()
        assets = re.findall(r'"(assets/[^"]+)"', urlopen(f"{address}/sw.js").read().decode())
        assert {Path(name).suffix for name in assets} >= {".bin", ".js", ".css", ".png"}
        for name in assets:
            assert urlopen(f"{address}/{name}").read() == (tmp_path / "site" / name).read_bytes()

    refused = subprocess.run([dicecup, "serve", "--database", "sqlite://"], capture_output=True, text=True, **alone)
    assert (refused.returncode, "server extra" in refused.stderr) == (1, True)

    if source is git_url:  # once is enough for the extra
        return
    pip("--python", python, "install", "--no-compile", "dicecup[server]")  # the installed package names the extra
    public = ["--address", "https://dice.example/"]
    with serving(dicecup, "--database", f"sqlite:///{tmp_path}/board.db", *public, **alone) as address:
        assert b"https://dice.example/preview.jpg" in urlopen(address).read()
        assert b'"leaderboard":"."' in urlopen(address).read()
        assert b'"entries"' in urlopen(f"{address}/v1/boards/weekly").read()
