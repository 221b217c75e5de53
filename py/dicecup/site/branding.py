"""Puts an owner's name, logo, colours and choice of games into a built site."""

import json
import re
from collections.abc import Mapping
from html import escape

from dicecup.games import GAMES
from dicecup.site import icons, pages
from dicecup.site.colours import Colours, in_hex, styles_for
from dicecup.site.owner import Owner
from dicecup.site.pages.preview import draw_preview
from dicecup.site.pages.shop import OUR_NAME
from dicecup.site.settings import as_script_text, integrity, short_hash

Files = dict[str, bytes]

_DATA = re.compile(r'(<script type="application/json" id="[\w-]+">)(.*?)(</script>)')
_STYLES = re.compile(r'<link rel="stylesheet" href="(assets/[^"]+)"')
_PAGES_STYLES = ("pages/page-styles.css", "pages/board-styles.css")


def with_branding(built: Mapping[str, bytes], owner: Owner) -> Files:
    files, colours = dict(built), owner.colours or Colours()
    games = owner.games or tuple(kind.name for kind in GAMES)
    files["index.html"] = _app_page(files["index.html"].decode(), owner, games).encode()
    files["privacy.html"] = _privacy_page(files["privacy.html"].decode(), owner).encode()
    if owner.colours:
        _recolour(files, owner.colours)
    if owner.colours or owner.logo:
        for name, icon in icons.draw_icons(owner.logo, colours).items():
            for old in [each for each in files if re.fullmatch(rf"assets/{name}-[0-9a-f]+\.\w+", each)]:
                _replace_asset(files, old, icon, ".png")
        files["index.html"] = files["index.html"].replace(b'type="image/svg+xml"', b'type="image/png"')
    if "manifest.json" in files:
        _rewrite_manifest(files, owner, games)
    _draw_previews(files, games, colours)
    return files


def _app_page(page: str, owner: Owner, games: tuple[str, ...]) -> str:
    before, open_config, config, close, between, open_views, views, _, after = _DATA.split(page)
    site = {"name": owner.name, "games": games, "operator": owner.operator, "contact": owner.contact}
    config = as_script_text(json.loads(config) | {"site": site | {"has_own_felt": bool(owner.colours)}})
    views = as_script_text({game: json.loads(views)[game] for game in games})
    before, between, after = (
        _renamed(part, escape(owner.name or OUR_NAME), games) for part in (before, between, after)
    )
    return "".join([before, open_config, config, close, between, open_views, views, close, after])


def _renamed(english: str, name: str, games: tuple[str, ...]) -> str:
    return english.replace(_listed([kind.name for kind in GAMES]), _listed(list(games))).replace(OUR_NAME, name)


def _listed(games: list[str]) -> str:
    *others, last = (game.replace("-", " ").title() for game in games)
    return f"{', '.join(others)} and {last}" if others else last


def _privacy_page(page: str, owner: Owner) -> str:
    about = {"Who runs this site": owner.operator, "Contact": owner.contact}
    added = "".join(f"<h2>{title}</h2>\n<p>{escape(words)}</p>\n" for title, words in about.items() if words)
    return page.replace(OUR_NAME, escape(owner.name or OUR_NAME)) + added


def _recolour(files: Files, colours: Colours) -> None:
    styles = styles_for(colours).encode()
    own_styles = _STYLES.findall(files["index.html"].decode())[0]
    _replace_asset(files, own_styles, files[own_styles] + styles, ".css")
    for name in _PAGES_STYLES & files.keys():
        files[name] += styles


def _replace_asset(files: Files, old: str, content: bytes, suffix: str) -> None:
    """An asset is cached for good, so new content takes a new name, wherever the old one was given."""
    new = f"{old.rpartition('-')[0]}-{short_hash(content)}{suffix}"
    changes = {old: new, integrity(files.pop(old)): integrity(content)}
    files[new] = content
    _replace_in(files, ("index.html", "manifest.json", "sw.js"), changes)


def _replace_in(files: Files, names: tuple[str, ...], changes: Mapping[str, str]) -> None:
    for name in names & files.keys():
        for old, new in changes.items():
            files[name] = files[name].replace(old.encode(), new.encode())


def _rewrite_manifest(files: Files, owner: Owner, games: tuple[str, ...]) -> None:
    manifest, name = json.loads(files["manifest.json"]), owner.name or OUR_NAME
    manifest |= {key: _renamed(manifest[key], name, games) for key in ("name", "short_name", "description")}
    manifest["shortcuts"] = [each for each in manifest["shortcuts"] if each["url"].partition("#")[2] in games]
    if owner.colours:
        manifest["background_color"] = in_hex(owner.colours.felt)
    for screenshot in manifest.pop("screenshots"):  # they show our name, colours and games
        del files[screenshot["src"]]
    files["manifest.json"] = json.dumps(manifest, ensure_ascii=False).encode()


def _draw_previews(files: Files, games: tuple[str, ...], colours: Colours) -> None:
    felt, accent = map(in_hex, colours)
    files["preview.jpg"] = draw_preview((6, 6, 3, 6, 5), (1, 2, 4), felt, accent)
    words = json.loads(files[pages.WORDS])["en"]["games"] if pages.WORDS in files else {}
    for game, about in words.items():
        del files[f"{pages.FOLDER}/{game}.jpg"]
        if game in games:
            files[f"{pages.FOLDER}/{game}.jpg"] = draw_preview(about["dice"], about["marked"], felt, accent)
