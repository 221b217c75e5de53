"""Writes web/bridge.d.ts from the Python types that cross the bridge, so that both sides have one definition."""

import json
from importlib import import_module
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from dicecup.app.kit import intents
from dicecup.app.kit.controls import Control
from dicecup.app.kit.words import Text
from sitebuild import WEB

_HEAD = """// Written from py/dicecup/app/kit/wire/ and intents.py by `python build.py generate`. Change those instead.

export type Control = SentControl;
"""
_SIMPLE = {
    str: "string",
    Text: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Control: "Control",
}


def write_bridge_types() -> None:
    (WEB / "bridge.d.ts").write_text(declarations(import_module("dicecup.app.kit.wire"), intents), "utf-8")


def declarations(*modules: ModuleType) -> str:
    """An interface for each of the modules' TypedDicts, and a type for each of their named unions."""
    parts = {}
    for module in modules:
        for name, shape in vars(module).items():
            if is_typeddict(shape):
                parts[name] = _interface(shape)
            elif get_origin(shape) in (Union, UnionType, Literal):
                parts[name] = f"export type {name} = {_typescript(shape)};\n"
    return "\n".join([_HEAD, *parts.values()])


def _interface(shape: Any) -> str:
    fields = [
        f"  {name}{'?' if name in shape.__optional_keys__ else ''}: {_typescript(field)};\n"
        for name, field in get_type_hints(shape).items()
    ]
    return f"export interface {shape.__name__} {{\n{''.join(fields)}}}\n"


def _typescript(shape: Any) -> str:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(_typescript, parts))
    if origin is list or (origin is tuple and parts[-1] is ...):
        return f"Array<{_typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_typescript, parts))}]"
    if origin is dict:
        return f"Record<string, {_typescript(parts[1])}>"
    return str(shape.__name__) if is_typeddict(shape) else _SIMPLE[shape]
