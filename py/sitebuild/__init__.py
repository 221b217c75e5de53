"""The steps behind build.py. This file, `commands` and `venv` run before anything is installed."""

import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
CACHE = ROOT / ".cache"


class BuildError(Exception):
    """A failure whose message says what to do, shown without a traceback."""


def output_of(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None, stdin: str = "") -> str:
    """Runs a program quietly. If it fails, the error holds all that it said."""
    done = subprocess.run(
        command, cwd=cwd, env=env, input=stdin, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{shlex.join(map(str, command))[:200]} failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout
