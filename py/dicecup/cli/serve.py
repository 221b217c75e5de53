"""`dicecup serve`: the game, and with the server extra its leaderboard."""

from __future__ import annotations

import argparse
import signal
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from dicecup.cli.records import Commands
from dicecup.site import SiteError

_SERVER_LIBRARIES = ("fastapi", "uvicorn", "sqlalchemy", "alembic", "limits", "precis_i18n", "platformdirs")
_GET_THE_EXTRA = 'install the server extra (pip install ".[server]" in a checkout)'


def add_commands(commands: Commands) -> None:
    summary = "serve the game, and the leaderboard too with the server extra"
    parser = commands.add_parser("serve", help=summary, description=summary)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, help="the port to listen on (default: 8000, or else a free one)")
    parser.add_argument(
        "--database", metavar="URL", help="the leaderboard's database (default: SQLite, in your data folder)"
    )
    parser.add_argument("--address", metavar="URL", help="where players reach the game, for links and their previews")
    parser.add_argument("--site", type=Path, metavar="FILE", help="the owner's settings: name, logo, colours, games")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from dicecup.site.export import INSTALLED_SITE

    try:
        serve_built_site(INSTALLED_SITE, options)
    except (SiteError, OSError) as error:
        print(f"dicecup serve: {error}", file=sys.stderr)
        return 1
    return 0


def serve_built_site(built: Path, options: argparse.Namespace) -> None:
    """Serves a copy, set up for this server. `python build.py serve` comes here too, with options of the same names."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the folder is removed
    with TemporaryDirectory(prefix="dicecup-") as folder:
        _serve(built, Path(folder), options)


def _serve(built: Path, site: Path, options: argparse.Namespace) -> None:
    from dicecup.site.export import export
    from dicecup.site.settings import OWN_ORIGIN
    from dicecup.site.static import choose_port, serve

    port = choose_port(options.host, options.port)
    has_server = all(find_spec(library) for library in _SERVER_LIBRARIES)
    if options.database is not None and not has_server:
        raise SiteError(f"--database is for the leaderboard: {_GET_THE_EXTRA}.")
    export(site, OWN_ORIGIN if has_server else None, address=options.address, site=options.site, source=built)
    if not has_server:
        print(f"No leaderboard. For one, {_GET_THE_EXTRA}.")
        return serve(site, options.host, port)
    try:
        from dicecup.server import run
    except ModuleNotFoundError as error:  # installed for an earlier release, which needed fewer
        raise SiteError(f"the leaderboard needs {error.name}: {_GET_THE_EXTRA}.") from None
    return run(site, options.host, port, options.database)
