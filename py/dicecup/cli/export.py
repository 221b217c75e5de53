"""`dicecup export`: the game as files for any static host."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from dicecup.cli.records import Commands
from dicecup.site import SiteError


def add_commands(commands: Commands) -> None:
    summary = "write the game as a static site"
    parser = commands.add_parser("export", help=summary, description=summary)
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if missing; an earlier export there is replaced")
    parser.add_argument("--leaderboard", metavar="URL", help="the leaderboard that the site syncs to")
    parser.add_argument("--address", metavar="URL", help="where it will be published, for shared links and previews")
    parser.add_argument("--site", type=Path, metavar="FILE", help="the owner's settings: name, logo, colours, games")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from dicecup.site.export import export

    try:
        export(options.folder, options.leaderboard, address=options.address, site=options.site)
    except (SiteError, OSError) as error:
        print(f"dicecup export: {error}", file=sys.stderr)
        return 1
    print(f"Wrote the site to {options.folder}")
    return 0
