"""Builds, serves, tests and measures Dicecup. See `python build.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if __spec__ is not None:  # `python -m build` finds this file before the packaging tool of that name
        sys.exit("This is Dicecup's build.py, not the `build` tool. For a wheel, run: python -m pip wheel .")
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dicecup needs Python 3.11 or newer.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

    from sitebuild.commands import main

    sys.exit(main())
