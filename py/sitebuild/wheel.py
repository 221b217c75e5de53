"""The inner wheel: the engine alone, as micropip installs it. The wheel that people install holds the site too."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

_NOT_IN_THE_PAGE = ("server/", "cli/", "analysis/", "site/", "__main__.py", "cards/installed.py", "cards/solve.py")
_PROJECT = {
    "project": {"name": "dicecup", "dynamic": ["version"], "requires-python": ">=3.11"},
    "tool": {"hatch": {"version": {"path": "dicecup/__init__.py"}}},
}


def engine_sources(root: Path) -> dict[str, bytes]:
    package = root / "py/dicecup"
    names = sorted(file.relative_to(package).as_posix() for file in package.rglob("*.py"))
    return {f"dicecup/{name}": (package / name).read_bytes() for name in names if not name.startswith(_NOT_IN_THE_PAGE)}


def build_engine_wheel(sources: Mapping[str, bytes], out: Path) -> None:
    with TemporaryDirectory() as project:
        for name, source in sources.items():
            file = Path(project, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source)
        list(WheelBuilder(project, config=_PROJECT).build(directory=str(out), versions=["standard"]))
