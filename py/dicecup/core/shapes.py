"""Checking that JSON from outside (a request, a save, a record, a server's answer) has the shape that a type declares.

    class Entry(NamedTuple):
        name: Annotated[str, matching(".{1,24}")]
        score: Annotated[int, between(0, 375)] = 0

    entry = read(data, Entry)

A shape is a NamedTuple, dataclass or TypedDict, or a union, `Literal`, list, tuple or dict of shapes. `Annotated` adds
tests. Unknown keys are ignored, and a field with a default may be missing or null.
"""

import re
from collections.abc import Callable, Hashable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeGuard,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from dicecup.core.errors import BadRecord, quoted

T = TypeVar("T")

_MISFIT = object()


def matching(pattern: str) -> Callable[[str], object]:
    return lambda text: re.fullmatch(pattern, text)


def between(lowest: int, highest: int) -> Callable[[int], bool]:
    return lambda number: lowest <= number <= highest


def fits(value: object, shape: type[T]) -> TypeGuard[T]:
    return _built(value, shape) is not _MISFIT


def read(data: object, shape: type[T]) -> T:
    """A NamedTuple, dataclass or TypedDict from a JSON object. Raises BadRecord, naming the key at fault."""
    if not isinstance(data, dict):
        raise BadRecord("it is not a JSON object", code="not_dicecup")
    shapes, required = _fields_of(cast(Hashable, shape))
    present = data.keys() if is_typeddict(shape) else {name for name in data if data[name] is not None}
    given = (name for name in shapes if name in required or name in present)
    return shape(**{name: take(data, name, shapes[name]) for name in given})


def take(data: object, name: str, shape: type[T]) -> T:
    """One field of a JSON object. Raises BadRecord."""
    value = data.get(name, _MISFIT) if isinstance(data, dict) else _MISFIT
    built: T = _built(value, shape)
    if built is not _MISFIT:
        return built
    if value is None or value is _MISFIT:
        raise BadRecord(f'it has no "{name}"', code="missing_key", key=name)
    raise BadRecord(f'"{name}" cannot be {quoted(value)}', code="bad_key", key=name)


def _built(value: Any, shape: Any) -> Any:
    """The value as the shape holds it, or `_MISFIT`."""
    if type(value) is shape or shape is object or shape is Any:
        return value
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType, NotRequired):
        return next((built for part in parts if (built := _built(value, part)) is not _MISFIT), _MISFIT)
    if origin is Annotated:
        built = _built(value, parts[0])
        return built if built is not _MISFIT and all(test(built) for test in parts[1:]) else _MISFIT
    if origin is Literal:
        return value if value in parts else _MISFIT
    if origin in (list, tuple) and isinstance(value, list):
        items = [_built(item, parts[0]) for item in value]
        return _MISFIT if _MISFIT in items else origin(items)
    if origin is dict and isinstance(value, dict):
        entries = {key: _built(item, parts[1]) for key, item in value.items()}
        return _MISFIT if _MISFIT in entries.values() else entries
    if isinstance(value, dict) and (is_typeddict(shape) or is_dataclass(shape) or hasattr(shape, "_fields")):
        try:
            return read(value, shape)
        except BadRecord:
            return _MISFIT
    return _MISFIT


@cache
def _fields_of(shape: Any) -> tuple[dict[str, Any], set[str]]:
    """Each field's shape, and the names of those that must be there."""
    shapes = get_type_hints(shape, include_extras=True)
    if is_typeddict(shape):
        return shapes, {name for name, field in shapes.items() if get_origin(field) is not NotRequired}
    if is_dataclass(shape):
        return shapes, {each.name for each in fields(shape) if each.default is each.default_factory is MISSING}
    return shapes, shapes.keys() - shape._field_defaults.keys()
