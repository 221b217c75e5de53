"""Finds every message in the app's Python and JavaScript, and on the games' web pages."""

import json
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from sitebuild import ROOT
from sitebuild.cache import cached

TEMPLATE = ROOT / "py/languages/dicecup.pot"

_KEYWORDS = {"say": None, "phrase": None, "say_as": ((1, "c"), 2), "plural": (1, 2)}
# Babel's own reader of JavaScript loses its place in nested template strings.
_SAY_IN_JAVASCRIPT = re.compile(r'\bsay\(\s*("(?:[^"\\]|\\.)*")')
_HEADER = b"""# Every message in Dicecup. `python build.py generate` writes this file: see docs/languages.md.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def sources(root: Path) -> list[Path]:
    scripts = [
        file for folder in (root / "web").iterdir() if folder.name != "node_modules" for file in _scripts(folder)
    ]
    return sorted([*(root / "py/dicecup/app").rglob("*.py"), *(root / "py/sitebuild/pages").glob("*.py"), *scripts])


def _scripts(place: Path) -> list[Path]:
    return [place] if place.suffix == ".js" else list(place.rglob("*.js"))


def template_text(root: Path = ROOT) -> bytes:
    """The .pot file for the source as it stands. It has no dates or line numbers, so only new words change it."""

    def extract(out: Path) -> None:
        catalogue = Catalog()
        for file in sources(root):
            for words, comments, context in _messages_in(file):
                place = (file.relative_to(root).as_posix(), 0)
                message = catalogue.add(words, locations=[place], auto_comments=comments, context=context)
                message.flags.discard("python-format")  # Babel takes "56 % of" for a format
        written = BytesIO()
        write_po(written, catalogue, width=120, omit_header=True, include_lineno=False)
        (out / "messages.pot").write_bytes(_HEADER + written.getvalue().rstrip() + b"\n")

    return (cached("messages", [Path(__file__), *sources(root)], extract) / "messages.pot").read_bytes()


def template(root: Path = ROOT) -> Catalog:
    return read_po(BytesIO(template_text(root)))


def write_template() -> None:
    TEMPLATE.write_bytes(template_text())


def _messages_in(file: Path) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    if file.suffix == ".js":
        for literal in _SAY_IN_JAVASCRIPT.findall(file.read_text("utf-8")):
            yield json.loads(literal), [], None
        return
    found = extract_from_file("python", file, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
    for _, words, comments, context in found:
        yield words, comments, context
