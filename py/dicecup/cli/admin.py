"""`dicecup admin`: an operator's commands for the leaderboard."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from dicecup.cli.records import Commands

_ACTIONS = {
    "hide": "take a player off the boards; they keep their games and XP",
    "show": "put a hidden player back on the boards",
    "rename": "give a player another name",
    "delete": "delete a player and all their games",
}
_FILE_ACTIONS = {
    "backup": "copy a SQLite database to a new file, also while it is served",
    "restore": "put a backup in place of a SQLite database, once its server has stopped",
}


def add_commands(commands: Commands) -> None:
    summary = "moderate the leaderboard, back it up, or see how much it is used"
    actions = commands.add_parser("admin", help=summary, description=summary).add_subparsers(
        required=True, metavar="ACTION"
    )
    for action, summary in _ACTIONS.items():
        parser = actions.add_parser(action, help=summary, description=summary)
        parser.add_argument("name", metavar="NAME", help="as on the board, in any letter case")
        if action == "rename":
            parser.add_argument("new_name", nargs="?", metavar="NEW_NAME", help="made up if left out")
        parser.add_argument("--database", metavar="URL", help="as for dicecup serve")
        parser.set_defaults(run=_run, action=action, new_name=None)
    for action, summary in _FILE_ACTIONS.items():
        parser = actions.add_parser(action, help=summary, description=summary)
        parser.add_argument("file", type=Path, metavar="FILE", help="the backup")
        parser.add_argument("--database", metavar="URL", help="as for dicecup serve")
        parser.set_defaults(run=_run, action=action)
    summary = "players, games and next-day return, by day"
    parser = actions.add_parser("stats", help=summary, description=summary)
    parser.add_argument("--days", type=_days, default=14, metavar="N", help="how far back (default: %(default)s)")
    parser.add_argument("--database", metavar="URL", help="as for dicecup serve")
    parser.set_defaults(run=_run, action="stats")


def _days(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number of days, from 1")
    return int(text)


def _run(options: argparse.Namespace) -> int:
    try:
        from dicecup.server.admin import back_up, carry_out, report, restore
    except ImportError:
        print('dicecup: this needs the server extra. In a checkout: pip install ".[server]"', file=sys.stderr)
        return 1
    if options.action == "stats":
        print(report(options.days, options.database))
    elif options.action == "backup":
        print(back_up(options.file, options.database))
    elif options.action == "restore":
        print(restore(options.file, options.database))
    else:
        print(carry_out(options.action, options.name, options.new_name, options.database))
    return 0
