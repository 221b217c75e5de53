"""What the commands that read game records share: files in, a table or a line of JSON out."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias
from unicodedata import combining, east_asian_width

from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.record import MOST_BYTES, Record

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = Any


class Report(NamedTuple):
    """What a command says of one record, for programs and for people."""

    data: dict[str, Any]
    text: str


def add_record_command(commands: Commands, name: str, summary: str, report: Callable[[Record], Report]) -> None:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.set_defaults(run=lambda options: _run(options.files, options.json, report))


def points(value: float, signed: bool = False) -> str:
    return format(value, "+z.2f" if signed else "z.2f")


def columns(rows: Sequence[Sequence[object]], right: Sequence[int] = ()) -> str:
    """Rows as aligned text: numbers and the columns listed in `right` to the right, words to the left."""
    widths = [max(_width(str(cell)) for cell in column) for column in zip(*rows, strict=True)]

    def aligned(column: int, cell: object) -> str:
        gap = " " * (widths[column] - _width(str(cell)))
        return cell + gap if isinstance(cell, str) and column not in right else gap + str(cell)

    return "\n".join("  ".join(starmap(aligned, enumerate(row))).rstrip() for row in rows)


def _width(text: str) -> int:
    """In a terminal's cells, where 李 takes two and an accent none."""
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def _run(paths: Sequence[str], as_json: bool, report: Callable[[Record], Report]) -> int:
    status = 0
    for path in paths:
        try:
            data, text = report(Record.from_json(_read(path)))
        except DicecupError as error:
            status = 1
            if as_json:
                print(json.dumps({"error": error.cause, "move": error.move}))
            else:
                print(f"{path}: {error}", file=sys.stderr)
        else:
            print(json.dumps(data) if as_json else f"{path}\n{text}\n" if len(paths) > 1 else text)
    return status


def _read(path: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise BadRecord("standard input is closed")
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"the file cannot be read: {error.strerror}") from None
