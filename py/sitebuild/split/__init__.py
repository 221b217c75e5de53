"""Splits Pyodide's WebAssembly in two: the part that the game uses, and the rest. docs/first-visit.md says more.

Each part is as long as the whole, with zeros where the other has bytes, so joining them is a bitwise or. Zeros cost
almost nothing to download, and a zero is the instruction `unreachable`: a missing function stops Python at once.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sitebuild import BuildError
from sitebuild.cache import cached
from sitebuild.node import PYODIDE, node
from sitebuild.split import wasm
from sitebuild.split.script import trimmed_script

WHOLE = PYODIDE / "pyodide.asm.wasm"
PROFILE = Path(__file__).with_name("profile.json")
PROFILING = "DICECUP_PROFILING"
"""While a profile is being made, this names a runtime that notes what is called. It stands in for the first part."""


class DataTable(NamedTuple):
    addresses: range
    readers: range
    """The numbers of the only functions that look at it."""


# Missing data would be read as zeros without a word. So a table is held back only along with all of its readers.
# These were found by listing which functions name which addresses (`wasm.constants`), in the runtime with this hash.
TABLES_FOUND_IN = "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6"
TABLES = {
    "East Asian codecs": DataTable(range(802_000, 1_386_000), range(6696, 6787)),
    "names of characters": DataTable(range(1_574_128, 2_020_448), range(6842, 6845)),
    "C's iconv": DataTable(range(2_828_064, 2_962_000), range(13_462, 13_470)),
    "C++'s printing of numbers": DataTable(range(3_017_344, 3_132_160), range(14_893, 14_905)),
}


def runtime_hash() -> str:
    node()
    return hashlib.sha256(WHOLE.read_bytes()).hexdigest()


def profiled_functions() -> set[int]:
    profile = json.loads(PROFILE.read_text("utf-8"))
    if profile["runtime"] != runtime_hash():
        raise BuildError("The profile was made for another Pyodide. Run: python build.py profile")
    return set(profile["functions"])


def first_part(kept: set[int]) -> bytes:
    """With only these functions."""
    whole = WHOLE.read_bytes()
    # A body's last byte ends it, and must stay.
    bodies = [body[:-1] for number, body in enumerate(wasm.functions(whole)) if number not in kept]
    tables = [table.addresses for table in TABLES.values() if kept.isdisjoint(table.readers)]
    return blanked(whole, [*bodies, *places_of(tables, whole)])


def the_rest(first: bytes) -> bytes:
    return (int.from_bytes(WHOLE.read_bytes()) ^ int.from_bytes(first)).to_bytes(len(first))


def places_of(tables: list[range], module: bytes) -> Iterator[range]:
    """Where in the file the data for these addresses is."""
    for place, address in wasm.data(module):
        for table in tables:
            yield place[max(0, table.start - address) : max(0, table.stop - address)]


def blanked(module: bytes, places: Iterable[range]) -> bytes:
    result = bytearray(module)
    for place in filter(None, places):
        result[place.start : place.stop] = bytes(len(place))
    return bytes(result)


def first_runtime() -> Path:
    """A folder that holds the first part, and the script that runs it, under Pyodide's own names."""
    if noting_calls := os.environ.get(PROFILING):
        return Path(noting_calls)
    kept = profiled_functions()
    inputs = [PROFILE, trimmed_script(), Path(__file__), Path(wasm.__file__)]
    return cached("runtime", inputs, lambda out: write_runtime(out, first_part(kept)))


def write_runtime(folder: Path, module: bytes) -> None:
    (folder / WHOLE.name).write_bytes(module)
    shutil.copy(trimmed_script(), folder)
