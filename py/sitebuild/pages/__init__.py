"""What `dicecup.site.pages` needs to write a page for each game: words, styles, scripts and pictures, in pages/."""

import json
from pathlib import Path

from dicecup.site.pages import FOLDER, WORDS
from dicecup.site.pages.preview import draw_preview
from sitebuild.bundle import bundle
from sitebuild.pages.words import words_in_every_language

_ENTRIES = {
    "page-script": "pages/page.js",
    "page-styles": "pages/page.css",
    "board-script": "pages/board.js",
    "board-styles": "pages/board.css",
}


def add_page_parts(root: Path, stage: Path) -> None:
    """None of it is in assets/, so the app neither downloads it nor keeps it."""
    folder = stage / FOLDER
    bundle(root / "web", folder, _ENTRIES, entryNames="[name]")
    words = words_in_every_language(root)
    (stage / WORDS).write_text(json.dumps(words, ensure_ascii=False, separators=(",", ":")), "utf-8")
    for name, game in words["en"]["games"].items():
        (folder / f"{name}.jpg").write_bytes(draw_preview(game["dice"], game["marked"]))
