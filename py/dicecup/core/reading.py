"""The one place that turns outside bytes into JSON values."""

from __future__ import annotations

import json
from itertools import accumulate
from typing import Any, NoReturn

from dicecup.core.errors import BadRecord, quoted

MEGABYTE = 1024 * 1024
_DEEPEST = 32
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_json(data: bytes | str, limit: int) -> Any:
    """Parse JSON of at most `limit` bytes, in UTF-8, -16 or -32, with or without a byte-order mark."""
    if len(data) > limit:
        raise BadRecord(
            f"it is larger than the limit of {limit / MEGABYTE:.3g} MB", code="too_large", megabytes=limit / MEGABYTE
        )
    text = (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if not text.strip():
        raise BadRecord("it is empty", code="empty")
    if _depth(text) > _DEEPEST:
        raise BadRecord("it is nested too deeply", code="unreadable")
    try:
        return json.loads(text, object_pairs_hook=_unique, parse_constant=_no_constant, parse_float=_finite)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(
            f"it is not valid JSON: {error.msg.removesuffix(' at').lower()} at {where}",
            code="bad_json",
            line=error.lineno,
        ) from None
    except BadRecord:
        raise
    except ValueError:
        raise BadRecord("it holds a number that is too long", code="unreadable") from None


def check_format(data: object, newest: int) -> dict[str, Any]:
    """Return `data` if it is an object whose `format` this version reads, and refuse it otherwise."""
    if not isinstance(data, dict):
        raise BadRecord("it is not a JSON object", code="not_dicecup")
    if "format" not in data:
        raise BadRecord('it has no "format"', code="not_dicecup")
    version = data["format"]
    if type(version) is not int or version < 1:
        raise BadRecord(f'"format" is a whole number from 1, not {quoted(version)}', code="bad_key", key="format")
    if version > newest:
        raise BadRecord(f"it has format {quoted(version)}, from a newer version of Dicecup", code="newer_version")
    return data


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise BadRecord("it is not UTF-8 or UTF-16 text", code="not_text") from None


def _depth(text: str) -> int:
    # Measured before parsing, because WebAssembly's stack overflows before Python notices.
    brackets = text.count("[") + text.count("{")
    if brackets <= _DEEPEST:
        return brackets
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    return max(accumulate(filter(None, map(_DEPTH_STEP.get, outside_strings))), default=0)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadRecord(f"it gives {quoted(key)} twice", code="repeated_key", key=quoted(key))
        found[key] = value
    return found


def _finite(text: str) -> float:
    number = float(text)
    if abs(number) == float("inf"):
        _no_constant(text)
    # JSON has one kind of number, and some programs write 5 as 5.0.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _no_constant(name: str) -> NoReturn:
    raise BadRecord(f"it holds {quoted(name)}, which is not a usable number", code="unreadable")
