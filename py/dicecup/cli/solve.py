"""`dicecup solve` and `dicecup drills`: make the coach's generated files again."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from dicecup.cli.five_dice_drills import as_module, choose_drills
from dicecup.cli.installed import SOLUTION_PATH, installed_coach
from dicecup.cli.records import Commands
from dicecup.core.errors import BadRecord
from dicecup.five_dice.solution import pack

DRILLS_PATH = SOLUTION_PATH.with_name("first_drills.py")


def add_commands(commands: Commands) -> None:
    summary = "solve Five Dice and write the coach's file (needs NumPy)"
    parser = commands.add_parser("solve", help=summary, description=summary)
    parser.add_argument("--output", type=Path, default=SOLUTION_PATH, metavar="FILE", help="default: the one in use")
    parser.set_defaults(run=_solve)
    summary = "choose the Five Dice drills that a newcomer gets"
    parser = commands.add_parser("drills", help=summary, description=summary)
    parser.add_argument("--output", type=Path, default=DRILLS_PATH, metavar="FILE", help="default: the one in use")
    parser.set_defaults(run=_write_drills)


def _write_drills(options: argparse.Namespace) -> int:
    try:
        drills = choose_drills(installed_coach())
    except BadRecord as error:
        print(f"dicecup: {error}", file=sys.stderr)
        return 1
    options.output.write_text(as_module(drills), "utf-8", newline="\n")
    print(f"Wrote {len(drills)} drills to {options.output}.")
    return 0


def _solve(options: argparse.Namespace) -> int:
    if find_spec("numpy") is None:
        print("dicecup solve needs NumPy: python -m pip install numpy", file=sys.stderr)
        return 1
    from dicecup.five_dice.solve import solve

    output: Path = options.output
    draft = Path(f"{output}.part")  # an interrupted run leaves the old file whole
    started = time.perf_counter()
    try:
        draft.touch()  # refuse a bad path before the wait
        try:
            solved = solve(_progress())
            size = draft.write_bytes(pack(*solved))
            draft.replace(output)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        print(f"{output} cannot be written: {error.strerror}", file=sys.stderr)
        return 1
    seconds = time.perf_counter() - started
    print(f"Perfect play averages {solved.to_come[0][0]:.4f}. Wrote {output} ({size:,} bytes) in {seconds:.1f} s.")
    return 0


def _progress() -> Callable[[float], None]:
    """Count up in place on a terminal, and by tens in a log."""
    terminal = sys.stderr.isatty()
    step = 1 if terminal else 10
    shown = -1

    def show(share: float) -> None:
        nonlocal shown
        percent = int(share * 100) // step * step
        if percent > shown:
            shown = percent
            print(
                f"Solving: {percent} %", end="\r" if terminal and percent < 100 else "\n", file=sys.stderr, flush=True
            )

    return show
