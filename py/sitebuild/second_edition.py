"""A later edition of the site, to try and to measure an update with."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from sitebuild import ROOT
from sitebuild.site import build_site

_ADDITIONS = {
    "index.html": '<meta name="second-edition">',
    "web/main.js": "window.secondEdition = true;",
    "web/styles/main.css": ".second-edition { order: 2 }",
    "py/dicecup/app/bridge.py": 'print("second edition")',
}


def build_second_edition(out: Path) -> None:
    """The same game, with a change that shows in each of its HTML, JavaScript, styles, Python and German."""
    with TemporaryDirectory() as folder:
        root = Path(folder)
        shutil.copy(ROOT / "index.html", root)
        for part in ("web", "py/dicecup", "py/languages"):
            shutil.copytree(ROOT / part, root / part, ignore=shutil.ignore_patterns("node_modules", "__pycache__"))
        for name, line in _ADDITIONS.items():
            (root / name).write_text(f"{(root / name).read_text('utf-8')}\n{line}\n", "utf-8")
        german = root / "py/languages/de.po"
        german.write_text(german.read_text("utf-8").replace('msgstr "Pause"', 'msgstr "Zweite Ausgabe"'), "utf-8")
        build_site(out, root=root)
