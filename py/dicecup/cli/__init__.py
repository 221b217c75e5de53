"""The `dicecup` command. Each module in `_COMMANDS` adds its own subcommands."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence

from dicecup import __version__
from dicecup.cli import admin, export, records, serve, solve

_COMMANDS = (serve, export, records, solve, admin)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dicecup", description="Five Dice, Drop Dead and Yatzy.")
    parser.add_argument("--version", action="version", version=f"dicecup {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMANDS:
        module.add_commands(commands)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name in any script, on any terminal
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # that one is only `dicecup replay … | head`
            print(f"dicecup: {error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
