"""The Python that the page runs: the engine and the library modules it needs, installed and compiled ahead of time."""

import ast
import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from sitebuild import ROOT, output_of
from sitebuild.archive import write_zip
from sitebuild.cache import cached
from sitebuild.node import PYODIDE, PYTHON_RUNNER, node, run_python
from sitebuild.split import first_runtime
from sitebuild.wheel import build_engine_wheel, engine_sources

INSIDE = Path(__file__).parent / "inside"

# The library imports these for itself in mid-call, so no import statement of ours names them.
_IMPORTED_LATE = [
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")),
    *(f"encodings.{name}" for name in ("utf_32", "utf_32_be", "utf_32_le", "unicode_escape")),
    *("copyreg", "heapq", "warnings", "weakref"),
]


@dataclass(frozen=True)
class Image:
    """Three zip files, split by how often they change, so that an update is small.

    They are not compressed: the site packs each as one stream, which is a third smaller and quicker to import from.
    """

    folder: Path

    @property
    def stdlib(self) -> Path:
        """What Pyodide itself starts with."""
        return self.folder / "stdlib.zip"

    @property
    def library(self) -> Path:
        """The rest of the standard library that the engine uses."""
        return self.folder / "library.zip"

    @property
    def engine(self) -> Path:
        return self.folder / "engine.zip"

    @property
    def wheel(self) -> Path:
        return next(self.folder.glob("*.whl"))

    def run(self, source: str, mounts: Mapping[str, Path] | None = None) -> str:
        """Runs `source` with exactly the Python that a first visit has, and returns what it printed."""
        path = [self.engine, self.library]
        return run_python(source, runtime=first_runtime(), stdlib=self.stdlib, path=path, mounts=mounts)


def pack_image(root: Path = ROOT) -> Image:
    library, sources = compiled_library(), engine_sources(root)
    inputs = [library.name.encode(), *map(str.encode, sources), *sources.values()]
    recipe = [Path(__file__), Path(__file__).with_name("wheel.py"), INSIDE / "install_engine.py", INSIDE / "survey.py"]
    return Image(cached("image", [*inputs, *recipe], lambda out: _pack(sources, library, Image(out))))


def compiled_library() -> Path:
    """A folder with the whole standard library compiled: `whole.zip` as Pyodide ships it, `page.zip` with slim/."""

    def make(out: Path) -> None:
        print("Compiling Python's standard library", flush=True)
        _run_inside("compile_library.py", out)
        write_zip(out / "page.zip", _unzip(out / "whole.zip") | _unzip(out / "slim.zip"), compress=False)

    node()
    recipe = [INSIDE / "compile_library.py", INSIDE / "precompile.py", *sorted(INSIDE.glob("slim/**/*.py"))]
    return cached("library", [PYODIDE / "package.json", PYTHON_RUNNER, *recipe], make)


def micropip_wheel() -> Path:
    """The micropip that belongs to our Pyodide, whose npm package lacks it."""
    node()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    pin = f"micropip=={lock['packages']['micropip']['version']}"
    download = ["download", "--python-version", lock["info"]["python"], "--only-binary=:all:", "--no-deps", pin]
    folder = cached(
        "micropip", [pin.encode()], lambda out: output_of(sys.executable, "-m", "pip", *download, "-d", out)
    )
    return next(folder.glob("*.whl"))


def _pack(sources: Mapping[str, bytes], library: Path, image: Image) -> None:
    print("Packing the engine", flush=True)
    build_engine_wheel(sources, image.folder)
    _run_inside("install_engine.py", image.folder, stdlib=library / "whole.zip", path=[micropip_wheel()])
    write_zip(image.engine, _unzip(image.folder / "compiled.zip"), compress=False)

    wanted = sorted({name for path, source in sources.items() for name in _modules_needed(path, source)})
    survey = f"{(INSIDE / 'survey.py').read_text('utf-8')}\nsurvey({_IMPORTED_LATE}, {wanted})"
    found = ast.literal_eval(run_python(survey, stdlib=library / "page.zip", path=[image.engine]).splitlines()[-1])

    modules = _unzip(library / "page.zip")
    used = [name for name in found["with_engine"] if name in modules]
    first = {name.split("/")[0] for name in found["at_start"]}  # a package cannot span two zip files
    write_zip(image.stdlib, {name: modules[name] for name in used if name.split("/")[0] in first}, compress=False)
    write_zip(image.library, {name: modules[name] for name in used if name.split("/")[0] not in first}, compress=False)


def _modules_needed(path: str, source: bytes) -> Iterator[str]:
    """The module itself and all that it imports from the library, inside functions too."""
    yield path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    for statement in ast.walk(ast.parse(source, path)):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.module.startswith("dicecup"):
            yield statement.module


def _run_inside(script: str, out: Path, stdlib: Path | None = None, path: list[Path] | None = None) -> None:
    source = f"import sys; sys.path.append('/inside')\n{(INSIDE / script).read_text('utf-8')}"
    run_python(source, stdlib=stdlib, path=path or [], mounts={"/inside": INSIDE, "/out": out})


def _unzip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
