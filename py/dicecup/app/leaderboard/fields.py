"""Reading a server's answer or a save. Neither is trusted to have the right shape."""

from __future__ import annotations

import re
from typing import TypeVar

from dicecup.core.errors import BadRecord
from dicecup.core.record import LONGEST_NAME

T = TypeVar("T")


def take(data: object, name: str, kind: type[T], pattern: str = "") -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (pattern and not re.fullmatch(pattern, str(value))):
        raise BadRecord(f'"{name}" is missing or damaged', code="bad_key", key=name)
    return value


def name_in(data: object) -> str:
    return take(data, "name", str)[:LONGEST_NAME]
