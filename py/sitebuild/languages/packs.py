"""Packs a language for the page, as web/platform/language.js reads it."""

import base64
import json
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from dicecup.app.bridge import first_views
from dicecup.app.kit.words import English, speak
from sitebuild.languages.messages import template
from sitebuild.languages.pseudo import PSEUDO, pseudo_catalogue


class Pack(NamedTuple):
    file: bytes
    boot: dict[str, str]
    """What the first script says when nothing else arrives, so it goes into the page itself."""


def language_packs(root: Path) -> dict[str, Pack]:
    messages = template(root)
    return {PSEUDO: _pack(PSEUDO, pseudo_catalogue(messages), messages)}


def compiled(catalogue: Catalog) -> str:
    """Its .mo file, in base64."""
    file = BytesIO()
    write_mo(file, catalogue)
    return base64.b64encode(file.getvalue()).decode()


def _pack(language: str, catalogue: Catalog, messages: Catalog) -> Pack:
    def said_in(place: str) -> dict[str, str]:
        used = [each.id for each in messages if any(file.startswith(place) for file, _ in each.locations)]
        return {str(words): str(catalogue[words].string) for words in used}

    for_python = compiled(catalogue)
    views = json.loads(first_views(language, for_python))
    speak(English())
    contents = {"page": said_in("web/"), "firstViews": views, "catalogue": for_python}
    return Pack(json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode(), said_in("web/engine/boot.js"))
