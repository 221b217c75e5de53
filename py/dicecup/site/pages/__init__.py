"""The plain pages around the app: one for each game in each language, the weekly board, and a sitemap.

The build leaves their words, styles and scripts in pages/, so writing them needs only the standard library.
"""

import json
import re
from collections.abc import Mapping
from html import escape
from typing import Any

from dicecup.site.pages import board, game_page, home, sitemap
from dicecup.site.pages.shop import OUR_NAME, Place, Shop, game_path, in_language
from dicecup.site.pages.words import Words

FOLDER = "pages"
WORDS = f"{FOLDER}/words.json"

_SIGNATURE = b"<!-- pages/words.json -->"  # each template has it
_ICON = re.compile(r'<link rel="icon"[^>]* href="([^"]+)"')


def our_shop(files: Mapping[str, bytes]) -> Shop:
    """With the app's own icon, and every game."""
    icon = _ICON.findall(files["index.html"].decode())[0]
    return Shop(logo=icon, games=tuple(json.loads(files[WORDS])["en"]["games"]))


def with_pages(files: Mapping[str, bytes], shop: Shop) -> dict[str, bytes]:
    """The site's files, with these pages in place of any that it had."""
    words: dict[str, Words] = _renamed(json.loads(files[WORDS]), shop.name)
    pages = {"index.html": home.added_to(files["index.html"].decode(), shop, words)}
    for language in words:
        for game in shop.games:
            place = Place(shop, language, game_path(language, game))
            pages[f"{place.path}index.html"] = game_page.write(place, game, words)
        if board.is_in(shop):
            place = Place(shop, language, in_language(language, board.PAGE))
            pages[place.path] = board.write(place, words[language])
    if shop.address:
        pages[sitemap.PAGE] = sitemap.write(shop, list(words))
    kept = {name: content for name, content in files.items() if not is_one_of_the_pages(name, content)}
    return kept | {name: page.encode() for name, page in pages.items()}


def possible_pages(files: Mapping[str, bytes]) -> list[str]:
    """Every page that these files could be given, under any settings."""
    words = json.loads(files[WORDS]) if WORDS in files else {}
    games = [f"{game_path(language, game)}index.html" for language in words for game in words[language]["games"]]
    return [*games, *(in_language(language, board.PAGE) for language in words), sitemap.PAGE]


def is_one_of_the_pages(name: str, content: bytes) -> bool:
    return name.endswith((".html", ".xml")) and _SIGNATURE in content


def _renamed(value: Any, name: str, key: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, name, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, name) for each in value]
    if isinstance(value, str):
        return value.replace(OUR_NAME, escape(name) if key.endswith("html") else name)
    return value
