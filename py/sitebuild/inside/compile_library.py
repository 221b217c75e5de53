"""Compiles the whole standard library, and apart from it the modules that the page has in another form."""

import sys
from pathlib import Path
from zipfile import ZipFile

from precompile import precompile

with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stock:
    modules = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
precompile(modules, "/out/whole.zip", optimize=2)

folder = Path("/inside/slim")
slim = {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*.py")}
before, after = modules["dataclasses.py"].split(b"\nimport inspect\n")
slim["dataclasses.py"] = before + b"\nimport _inspect_for_dataclasses as inspect\n" + after
precompile(slim, "/out/slim.zip", optimize=2)
