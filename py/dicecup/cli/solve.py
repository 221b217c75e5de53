"""`dicecup solve` and `dicecup drills`: make the coach's generated files again."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from dicecup.cards.card import CARDS, SIMPLE, Card
from dicecup.cards.installed import coach_path, installed_coach
from dicecup.cards.solution import pack
from dicecup.cli.five_dice_drills import as_module, choose_drills
from dicecup.cli.records import Commands
from dicecup.core.errors import BadRecord

DRILLS_PATH = Path(__file__).parents[1] / "five_dice/first_drills.py"


def add_commands(commands: Commands) -> None:
    summary = "solve the score cards and write the coach's files (needs NumPy)"
    parser = commands.add_parser("solve", help=summary, description=summary)
    parser.add_argument("--card", choices=CARDS, help="default: all of them, or with --output the simple one")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: the one in use")
    parser.set_defaults(run=_solve)
    summary = "choose the Five Dice drills that a newcomer gets"
    parser = commands.add_parser("drills", help=summary, description=summary)
    parser.add_argument("--output", type=Path, default=DRILLS_PATH, metavar="FILE", help="default: the one in use")
    parser.set_defaults(run=_write_drills)


def _write_drills(options: argparse.Namespace) -> int:
    try:
        drills = choose_drills(installed_coach(SIMPLE))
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
    if options.card or options.output:
        card = CARDS.get(options.card, SIMPLE)
        return _write_solution(card, options.output or coach_path(card))
    return int(any(_write_solution(card, coach_path(card)) for card in CARDS.values()))


def _write_solution(card: Card, output: Path) -> int:
    from dicecup.cards.solve import solve

    draft = Path(f"{output}.part")  # an interrupted run leaves the old file whole
    started = time.perf_counter()
    try:
        draft.touch()  # refuse a bad path before the wait
        try:
            solved = solve(card, _progress())
            size = draft.write_bytes(pack(card, *solved))
            draft.replace(output)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        print(f"{output} cannot be written: {error.strerror}", file=sys.stderr)
        return 1
    seconds = time.perf_counter() - started
    print(f"Perfect play on the {card.name} card averages {solved.to_come[0][0]:.4f}.")
    print(f"Wrote {output} ({size:,} bytes) in {seconds:.1f} s.")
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
