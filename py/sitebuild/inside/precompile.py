"""Compiles modules for this Python, which may be newer than the one that runs the build."""

import ast
import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never checked against a source


def precompile(sources: Mapping[str, bytes | ast.Module], target: str, optimize: int) -> None:
    with ZipFile(target, "w") as archive:
        for name, source in sources.items():
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            archive.writestr(f"{name}c", _HEADER + marshal.dumps(code))
