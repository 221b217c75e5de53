"""Prints, for each type, the number of the function that frees it and those of the ones that the collector calls.

It runs on stock Pyodide, with that one's folder at /pyodide.
"""

import ctypes
import json
import sys
from pathlib import Path

import pyodide_js
from js import WebAssembly
from pyodide.ffi import to_js

# Their numbers in CPython's typeslots.h.
DEALLOC, TRAVERSE, CLEAR, FINALIZE = 52, 71, 51, 80

get_slot = ctypes.pythonapi.PyType_GetSlot
get_slot.argtypes = [ctypes.py_object, ctypes.c_int]
get_slot.restype = ctypes.c_void_p

module = WebAssembly.Module.new(to_js(Path("/pyodide/pyodide.asm.wasm").read_bytes()))
imported = sum(each.kind == "function" for each in WebAssembly.Module.imports(module))


def functions_in(kind: type, *slots: int) -> list[int]:
    """WebAssembly names a function by its place, and counts the imported ones first."""
    pointers = filter(None, (get_slot(kind, slot) for slot in slots))
    return [int(pyodide_js._module.wasmTable.get(pointer).name) - imported for pointer in pointers]


def with_descendants(kind: type) -> set[type]:
    return {kind}.union(*map(with_descendants, type.__subclasses__(kind)))


for name in sys.builtin_module_names:
    __import__(name)

found = [
    {"frees": functions_in(kind, DEALLOC), "collects": functions_in(kind, TRAVERSE, CLEAR, FINALIZE)}
    for kind in with_descendants(object)
]
print(json.dumps(found))
