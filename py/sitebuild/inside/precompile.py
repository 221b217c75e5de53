"""Compiles modules for this Python, which may be newer than the one that runs the build."""

import ast
import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from types import CodeType
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: never checked against a source


def compiled(source: bytes | ast.Module, name: str, optimize: int) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True, optimize=optimize)


def write_compiled(modules: Mapping[str, CodeType], target: str) -> None:
    with ZipFile(target, "w") as archive:
        for name, code in modules.items():
            archive.writestr(f"{name}c", _HEADER + marshal.dumps(code))
