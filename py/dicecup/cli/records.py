"""`dicecup replay`, `advise` and `review`: files in, and a report or a line of JSON out for each game."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, TypeAlias

from dicecup.cli.games import reports_for
from dicecup.cli.reports import Report, plain
from dicecup.core.errors import BadRecord, DicecupError, quoted
from dicecup.core.export import MOST_BYTES, read_games
from dicecup.core.record import Record
from dicecup.games import kind_named

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = Any

_SUMMARIES = {
    "replay": "check a game record and show its scores",
    "advise": "show the best move and the odds where a game record ends",
    "review": "part a recorded game into luck and choices",
}


def add_commands(commands: Commands) -> None:
    for name, summary in _SUMMARIES.items():
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.add_argument("files", nargs="+", metavar="FILE", help="a record or an export, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each game")
        parser.set_defaults(run=lambda options, command=name: _run(command, options.files, options.json))


def _run(command: str, paths: Sequence[str], as_json: bool) -> int:
    status = 0
    for path in paths:
        for source, outcome in _outcomes(command, path):
            if isinstance(outcome, DicecupError):
                status = 1
                _print_error(source, outcome, as_json)
            elif as_json:
                print(json.dumps(outcome.data))
            else:
                text = "\n".join(map(plain, outcome.text.split("\n")))
                print(f"{plain(source)}\n{text}\n" if len(paths) > 1 or source != path else text)
    return status


def _outcomes(command: str, path: str) -> Iterator[tuple[str, Report | DicecupError]]:
    """For each game in the file: where it is, and its report or what is wrong with it."""
    try:
        games, export = read_games(_read(path))
    except DicecupError as error:
        yield path, error
        return
    if not games:
        print(f"{plain(path)}: this export holds no games", file=sys.stderr)
    for number, game in enumerate(games, 1):
        source = path if export is None else f"{path}, game {number}"
        try:
            record = Record.from_dict(game)
            _warn_of_misspelt_options(source, record)
            yield source, getattr(reports_for(record.game), command)(record)
        except DicecupError as error:
            yield source, error


def _warn_of_misspelt_options(source: str, record: Record) -> None:
    """Only a warning, because a record may carry any key of its own, and "round" could be one."""
    for key in record.extra:
        for meant in get_close_matches(key.lower(), ("options", *kind_named(record.game).options), n=1, cutoff=0.8):
            advice = 'Put it inside "options".' if key == meant else f"Did you mean {quoted(meant)}?"
            print(f"{plain(source)}: {quoted(key)} was not used. {advice}", file=sys.stderr)


def _print_error(source: str, error: DicecupError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"error": error.cause, "move": error.move}))
    else:
        print(f"{plain(source)}: {error}", file=sys.stderr)


def _read(path: str) -> bytes:
    """The file's bytes, up to one past the limit, which is enough to refuse a file of any size."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise BadRecord("standard input is closed")
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with open(path, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"the file cannot be read: {error.strerror}") from None
