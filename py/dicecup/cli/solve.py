"""`dicecup solve`: make the coach's table again."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from dicecup.cli.installed import TABLE_PATH
from dicecup.cli.records import Commands
from dicecup.five_dice.table import pack


def add_commands(commands: Commands) -> None:
    summary = "solve Five Dice and write the coach's table (needs NumPy)"
    parser = commands.add_parser("solve", help=summary, description=summary)
    parser.add_argument("--output", type=Path, default=TABLE_PATH, metavar="FILE", help="default: the installed table")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    if find_spec("numpy") is None:
        print("dicecup solve needs NumPy: python -m pip install numpy", file=sys.stderr)
        return 1
    from dicecup.five_dice.solve import solve

    output: Path = options.output
    draft = Path(f"{output}.part")  # an interrupted run leaves the old table whole
    started = time.perf_counter()
    try:
        draft.touch()  # refuse a bad path before the wait
        try:
            solution = solve(_progress())
            size = draft.write_bytes(pack(*solution))
            draft.replace(output)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        print(f"{output} cannot be written: {error.strerror}", file=sys.stderr)
        return 1
    seconds = time.perf_counter() - started
    print(f"Perfect play averages {solution.to_come[0][0]:.4f}. Wrote {output} ({size:,} bytes) in {seconds:.1f} s.")
    return 0


def _progress() -> Callable[[float], None]:
    """Count up in place on a terminal, and by tens in a log."""
    terminal = sys.stderr.isatty()
    step, shown = 1 if terminal else 10, -1

    def show(share: float) -> None:
        nonlocal shown
        percent = int(share * 100) // step * step
        if percent > shown:
            shown = percent
            print(
                f"Solving: {percent} %", end="\r" if terminal and percent < 100 else "\n", file=sys.stderr, flush=True
            )

    return show
