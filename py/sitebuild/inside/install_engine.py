"""Has micropip install the engine's wheel, and compiles what it installed."""

import site
from pathlib import Path

import micropip
from precompile import precompile

await micropip.install(f"emfs:{next(Path('/out').glob('*.whl'))}")

packages = Path(site.getsitepackages()[0])
files = sorted((packages / "dicecup").rglob("*.py"))
# Docstrings stay: a dataclass without one spends start-up time writing its own.
precompile(((str(file.relative_to(packages)), file.read_bytes()) for file in files), "/out/compiled.zip", optimize=0)
