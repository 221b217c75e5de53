"""Moves build.py into .venv, with the pinned packages that the command needs."""

import os
import shutil
import subprocess
import sys
import tomllib

from sitebuild import ROOT, BuildError, output_of

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_INSTALLED = _VENV / "dicecup-pins.txt"
_ENTERED = "DICECUP_IN_VENV"
_OLDEST_NODE = 20


def system_node() -> str | None:
    """Node from PATH, if it is new enough and npm is there too."""
    node = shutil.which("node")
    if node and shutil.which("npm") and int(output_of(node, "--version")[1:].split(".")[0]) >= _OLDEST_NODE:
        return node
    return None


def pins(*extras: str) -> list[str]:
    """What a build needs on this machine, and the named extras."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = [
        project["build-system"]["requires"],
        *(project["project"]["optional-dependencies"][name] for name in extras),
    ]
    if not system_node():
        groups.append(project["dependency-groups"]["node"])
    return [pin for group in groups for pin in group]


def enter(*extras: str) -> None:
    """Returns inside .venv. Outside, it installs what is missing and runs the same command there."""
    if os.environ.pop(_ENTERED, None):
        return
    _install(pins(*extras))
    command = [str(_PYTHON), str(ROOT / "build.py"), *sys.argv[1:]]
    paths = filter(None, [str(ROOT / "py"), os.environ.get("PYTHONPATH")])
    environment = os.environ | {_ENTERED: "1", "PYTHONPATH": os.pathsep.join(paths)}
    if os.name == "nt":  # which has no true exec
        raise SystemExit(subprocess.call(command, env=environment))
    os.execve(_PYTHON, command, environment)


def _install(wanted: list[str]) -> None:
    if not (_PYTHON.exists() and any(_PYTHON.parent.glob("pip*"))):
        try:
            output_of(sys.executable, "-m", "venv", _VENV)
        except BuildError as error:
            raise BuildError(f"{error}\nOn Debian and Ubuntu, install python3-venv first.") from None
    installed = _INSTALLED.read_text().splitlines() if _INSTALLED.exists() else []
    if missing := [pin for pin in wanted if pin not in installed]:
        print(f"Installing {len(missing)} Python packages into .venv", flush=True)
        output_of(_PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *missing)
        by_name = {pin.partition("==")[0]: pin for pin in installed + missing}
        _INSTALLED.write_text("\n".join(by_name.values()))
