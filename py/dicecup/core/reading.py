"""The one place that turns outside bytes into JSON values."""

from __future__ import annotations

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from dicecup.core.errors import BadRecord, quoted, refuse_if_quoted

MEGABYTE = 1024 * 1024
_DEEPEST = 32
_CURLY_QUOTES = "“”„‟«»＂"
_SINGLE_QUOTES = ("'", "‘", "’")
_SLIPS = {
    ("//", "/*", "#"): "remove the comment",
    ("```",): "remove the ``` marks",
    ("True", "TRUE"): "type true in small letters",
    ("False", "FALSE"): "type false in small letters",
    ("None", "NULL"): "type null",
}
"""What to do, by how the text begins where the JSON goes wrong."""
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_json(data: bytes | str, limit: int) -> Any:
    """Parse JSON of at most `limit` bytes, in UTF-8, -16 or -32, with or without a byte-order mark."""
    check_size(data, limit)
    text = (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if not text.strip():
        raise BadRecord("it is empty", code="empty")
    if _depth(text) > _DEEPEST:
        raise BadRecord("it is nested too deeply", code="unreadable")
    try:
        return json.loads(text, object_pairs_hook=_unique, parse_constant=_no_constant, parse_float=_finite)
    except json.JSONDecodeError as error:
        raise _mistyped(error) from None
    except BadRecord:
        raise
    except ValueError:
        raise BadRecord("it holds a number that is too long", code="unreadable") from None


def check_size(data: bytes | str, limit: int) -> None:
    if len(data) > limit:
        megabytes = limit / MEGABYTE
        raise BadRecord(
            f"it is larger than the limit of {megabytes:.3g} MB", code="too_large", megabytes=f"{megabytes:.3g}"
        )


def check_format(data: object, newest: int) -> dict[str, Any]:
    """Return `data` if it is an object whose `format` this version reads, and refuse it otherwise."""
    if not isinstance(data, dict):
        raise BadRecord("it is not a JSON object", code="not_dicecup")
    if "format" not in data:
        raise BadRecord('it has no "format"', code="not_dicecup")
    version = data["format"]
    if type(version) is not int or version < 1:
        cause = f'"format" is a whole number from 1, not {quoted(version)}'
        refuse_if_quoted("format", version, BadRecord, cause)
        raise BadRecord(cause, code="bad_key", key="format")
    if version > newest:
        raise BadRecord(f"it has format {quoted(version)}, from a newer version of Dicecup", code="newer_version")
    return data


def _mistyped(error: json.JSONDecodeError) -> BadRecord:
    """Where the JSON goes wrong and, for the usual slips, what to type instead."""
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    if rest.startswith(("]", "}")) and before.rstrip().endswith(","):  # Python before 3.13 points at the bracket
        return _trailing_comma(json.JSONDecodeError(error.msg, error.doc, before.rindex(",")))
    if re.match(r",\s*[]}]", rest):
        return _trailing_comma(error)
    # After a curly closing mark the text runs on to the next straight one, and only then goes wrong.
    last_text = "".join(before.rpartition("\n")[2].split('"')[-2:])
    suspect = rest if error.msg.startswith("Unterminated") else last_text + rest[:1]
    if rest.startswith(_SINGLE_QUOTES) or any(mark in suspect for mark in _CURLY_QUOTES):
        cause = f'it is not valid JSON: in line {error.lineno}, type straight double quotation marks (")'
        return BadRecord(cause, code="wrong_quotes", line=error.lineno)
    problem = next((advice for start, advice in _SLIPS.items() if rest.startswith(start)), None)
    problem = problem or error.msg.removesuffix(" at").lower()
    cause = f"it is not valid JSON: {problem} at line {error.lineno}, column {error.colno}"
    return BadRecord(cause, code="bad_json", line=error.lineno)


def _trailing_comma(error: json.JSONDecodeError) -> BadRecord:
    cause = f"it is not valid JSON: remove the trailing comma at line {error.lineno}, column {error.colno}"
    return BadRecord(cause, code="trailing_comma", line=error.lineno)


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
