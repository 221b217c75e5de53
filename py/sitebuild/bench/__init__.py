"""Benchmarks. Each module with a `run()` prints its figures beside their targets."""

import os
import pkgutil
import platform
from importlib import import_module

from sitebuild import BuildError


def run_benchmarks(areas: list[str]) -> None:
    modules = {found.name: import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)}
    known = [name for name, module in modules.items() if hasattr(module, "run")]
    if unknown := [area for area in areas if area not in known]:
        raise BuildError(f"There is no benchmark called {unknown[0]}. Choose from: {', '.join(known)}.")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for area in areas or known:
        print(f"\n== {area}", flush=True)
        modules[area].run()
