"""Runs inside Pyodide, on the packed image: pytest, with the engine held to the modules that the page has.

pytest needs the rest of the standard library, so that is on the path too, and an import hook keeps the engine from it.
"""

import builtins
import os
import sys
from types import SimpleNamespace
from zipimport import zipimporter

PACKED = ("/engine.zip/", "/library.zip/", "/lib/python3")
real_import = builtins.__import__
not_packed = set()


def is_packed(module_globals):
    origin = getattr(module_globals.get("__spec__"), "origin", None) or ""
    return origin in ("built-in", "frozen") or origin.startswith(PACKED)


def is_for_the_engine(frame):
    """Whether the engine is importing, by itself or through a library function that it called."""
    while frame and is_packed(frame.f_globals):
        if frame.f_globals["__name__"].startswith("dicecup"):
            return True
        frame = frame.f_back
    return False


def is_for_a_program(name, frame):
    """A game's kind takes the installed coach for servers and programs. The page must never ask it to."""
    while frame and not frame.f_globals.get("__name__", "").startswith("dicecup.app"):
        frame = frame.f_back
    return name == "dicecup.cards.installed" and not frame


class MissingNumPy:
    """Lets a file of simulations be imported, so that only the tests which use NumPy are left out."""

    NDArray = None

    def __getattr__(self, name):
        if name.startswith("_"):  # pytest is looking for tests and fixtures
            raise AttributeError(name)
        sys.modules["pytest"].skip("it needs NumPy")


def watched_import(name, globals=None, locals=None, fromlist=(), level=0):
    if name.partition(".")[0] == "numpy" and not is_for_the_engine(sys._getframe(1)):
        return MissingNumPy()
    module = real_import(name, globals, locals, fromlist, level)
    is_missing = not is_packed(vars(sys.modules.get(name, module) if not level else module))
    if is_missing and is_for_the_engine(sys._getframe(1)) and not is_for_a_program(name, sys._getframe(1)):
        not_packed.add(name)
    return module


def use_the_whole_module(name):
    from importlib.util import module_from_spec  # the page lacks it

    spec = zipimporter("/whole/whole.zip").find_spec(name)
    sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])


def run(arguments):
    sys.dont_write_bytecode = True
    sys.path += ["/whole/whole.zip", "/packages", "/repo"]
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.chdir("/repo")
    # Packages of which the page has only a part.
    for name in ("encodings", "importlib", "json", "collections", "re"):
        real_import(name).__path__.append(f"/whole/whole.zip/{name}")
    real_import("dataclasses")  # it keeps the page's few lines of `inspect`
    for name in ("inspect", "traceback"):
        use_the_whole_module(name)
    real_import("dicecup").__path__.append("/repo/py/dicecup")  # tests reach for the command line
    real_import("dicecup.cards").cards.__path__.append("/repo/py/dicecup/cards")  # and for the installed coaches
    sys.path.append("/repo/py")  # and for the benchmarks' simulations
    # pytest reads no .ini file here, and this one's source names a character, which takes a table that is held back.
    sys.modules["iniconfig"] = SimpleNamespace(IniConfig=None, SectionWrapper=None)
    from importlib import resources
    from pathlib import Path

    import pytest

    resources.files = lambda package: Path("/repo/py", *package.split("."))  # the page gets the coach's table apart

    builtins.__import__ = watched_import
    plugins = [f"-pno:{name}" for name in ("cacheprovider", "faulthandler", "unittest")]
    status = pytest.main(["-q", "--capture=sys", "--assert=plain", "-o", "pythonpath=", *plugins, *arguments])
    assert not not_packed, f"The engine imports what the page lacks: {sorted(not_packed)}"
    assert status == 0, "Tests failed in Pyodide"
