"""Compiles the whole standard library, and apart from it the modules in slim/."""

import sys
from pathlib import Path
from zipfile import ZipFile

from precompile import compiled, write_compiled


def precompile(sources: dict[str, bytes], target: str) -> None:
    write_compiled({name: compiled(source, name, optimize=2) for name, source in sources.items()}, target)


with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stock:
    modules = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
precompile(modules, "/out/whole.zip")

folder = Path("/inside/slim")
slim = {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*.py")}
precompile(slim, "/out/slim.zip")
