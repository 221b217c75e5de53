"""Compiles the whole standard library, and apart from it the modules in slim/."""

import sys
from pathlib import Path
from zipfile import ZipFile

from precompile import precompile

with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stock:
    modules = ((name, stock.read(name)) for name in stock.namelist() if name.endswith(".py"))
    precompile(modules, "/out/whole.zip", optimize=2)

slim = Path("/inside/slim")
precompile(((str(file.relative_to(slim)), file.read_bytes()) for file in slim.rglob("*.py")), "/out/slim.zip", 2)
