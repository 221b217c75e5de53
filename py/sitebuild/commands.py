"""build.py's command line. Steps are imported late, once .venv holds what they need."""

import argparse
import sys
from pathlib import Path

from dicecup.site import SiteError
from dicecup.site.settings import checked_address, checked_leaderboard
from sitebuild import ROOT, BuildError, venv


def main() -> int:
    options = _options()
    try:
        if options.leaderboard is not None:
            checked_leaderboard(options.leaderboard)
        if options.address is not None:
            checked_address(options.address)
        venv.enter(*_extras(options))
        return _run(options)
    except (BuildError, SiteError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _extras(options: argparse.Namespace) -> tuple[str, ...]:
    if options.command == "serve":  # the extra also draws the QR code for phones
        return () if options.static and options.host == "127.0.0.1" else ("server",)
    return ("server", "dev") if options.command in ("test", "bench", "pictures", "profile") else ()


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python build.py",
        description="Builds Dicecup into dist/. `serve` also serves it, with its leaderboard and rooms; "
        "`test` runs every check, or with further "
        "arguments only those tests, with --quick the quick ones, or with --all every screen in every language and "
        "size; `bench [AREA…]` prints speed and size figures; "
        "`pictures` redraws icons and covers; `profile` finds the part of Python that a first visit needs; "
        "`generate` brings the catalogues and the bridge's TypeScript types up to date.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "test", "bench", "pictures", "profile", "generate"],
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="where to write, in place of dist/ or dist-portals/")
    parser.add_argument("--leaderboard", metavar="URL", help="the leaderboard that the site syncs to")
    parser.add_argument("--address", metavar="URL", help="where the game is published, for shared links and previews")
    parser.add_argument("--site", type=Path, metavar="FILE", help="the owner's settings: name, logo, colours, games")
    parser.add_argument(
        "--portal", choices=["itch", "crazygames", "poki"], help="write dist-portals/NAME.zip and NAME/"
    )
    parser.add_argument("--ads", action="store_true", help="let the portal show ads between games")
    parser.add_argument("--host", default="127.0.0.1", help="the address to serve on (default: %(default)s)")
    parser.add_argument("--port", type=int, help="the port to serve on (default: 8000, or else a free one)")
    parser.add_argument("--static", action="store_true", help="serve the files alone, with no leaderboard or rooms")
    parser.add_argument("--database", metavar="URL", help="for serve (default: SQLite, in your data folder)")
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.portal and options.command != "build":
        parser.error(f"--portal does not go with {options.command}")
    if options.ads and options.portal not in ("crazygames", "poki"):
        parser.error("--ads needs --portal crazygames or --portal poki")
    if (options.static or options.database) and options.command != "serve":
        parser.error("--static and --database go only with serve")
    options.static |= options.leaderboard is not None  # that site has a server elsewhere
    if options.static and options.database:
        parser.error("--database does not go with --static or --leaderboard")
    options.rest = rest
    return options


def _run(options: argparse.Namespace) -> int:
    if options.site:  # a mistake is named before the wait for a build
        from dicecup.site.owner import read_owner

        read_owner(options.site)
    if options.command == "test":
        from sitebuild.checks import run_checks

        return run_checks(options.rest)
    if options.command == "bench":
        from sitebuild.bench import run_benchmarks

        run_benchmarks(options.rest)
    elif options.command == "pictures":
        from sitebuild.icons import draw_icons
        from sitebuild.pictures import draw_pictures

        draw_icons()
        draw_pictures()
    elif options.command == "profile":
        from sitebuild.profiling import make_profile

        make_profile()
    elif options.command == "generate":
        from sitebuild.bridge_types import write_bridge_types
        from sitebuild.languages.catalogues import update_catalogues
        from sitebuild.languages.messages import write_template

        write_bridge_types()
        write_template()
        update_catalogues()
    elif options.portal:
        from sitebuild.portals import build_portal

        out = options.out or ROOT / "dist-portals"
        upload = build_portal(
            options.portal,
            out,
            ads=options.ads,
            leaderboard=options.leaderboard,
            address=options.address,
            site=options.site,
        )
        print(f"Built {upload}, and the same files in {upload.with_suffix('')}")
        if options.portal == "itch" and options.address is None:
            print("Without --address, shared links lead to this upload's frame, and end with the next upload.")
    else:
        from dicecup.cli.serve import serve_built_site
        from dicecup.site.export import export
        from dicecup.site.static import choose_port, serve
        from sitebuild.site import assembled

        out = options.out or ROOT / "dist"
        with assembled() as stage:
            export(out, options.leaderboard, address=options.address, site=options.site, source=stage)
            print(f"Built {out}")
            if options.command == "serve" and options.static:
                serve(out, options.host, choose_port(options.host, options.port))
            elif options.command == "serve":
                serve_built_site(stage, options)
    return 0
