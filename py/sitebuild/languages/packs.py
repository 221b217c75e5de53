"""Packs each language for the page, as web/platform/language.js reads it."""

import json
import lzma
import zlib
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message

from dicecup.app.bridge import first_views
from dicecup.app.kit.language import Language
from dicecup.app.kit.translations import PackedCatalogue, key_of
from dicecup.app.kit.words import speak
from sitebuild import ROOT, BuildError, xz
from sitebuild.cache import cached
from sitebuild.languages.catalogues import catalogue_files, locale_of, read_catalogue
from sitebuild.languages.conventions import conventions_of
from sitebuild.languages.messages import template, template_text
from sitebuild.languages.pseudo import PSEUDO, pseudo_catalogue, pseudo_conventions


class Pack(NamedTuple):
    name: str | None
    """In the language itself. The pseudo-language has none, and is not offered."""
    direction: str
    boot: dict[str, str]
    """What the first script says when nothing else arrives, so it goes into index.html."""
    page: Path
    """What the first table needs, in zlib's format, which a browser unpacks by itself."""
    catalogue: Path
    """What Python needs, in xz."""
    whole: Path
    """The catalogue with the words of the games' web pages too, as text. Only the build reads it."""


def language_packs(root: Path = ROOT) -> dict[str, Pack]:
    files = catalogue_files(root)

    def pack_all(out: Path) -> None:
        messages = template(root)
        catalogues = {code: read_catalogue(file) for code, file in files.items()}
        for code, catalogue in (catalogues | {PSEUDO: pseudo_catalogue(messages)}).items():
            _write_pack(code, catalogue, messages, out)

    speak(Language())
    recipe = [*sorted(Path(__file__).parent.glob("*.py")), *sorted((ROOT / "py/dicecup/app/kit").glob("*.py"))]
    folder = cached("languages", [*recipe, template_text(root), first_views().encode(), *files.values()], pack_all)
    packs = {}
    for code in [*files, PSEUDO]:
        locale = locale_of("en" if code == PSEUDO else code)
        name = str(locale.display_name)
        packs[code] = Pack(
            name=None if code == PSEUDO else name[0].upper() + name[1:],
            direction=locale.text_direction,
            boot=json.loads((folder / f"boot_{code}.json").read_bytes()),
            page=folder / f"words_{code}.bin",
            catalogue=folder / f"catalogue_{code}.bin",
            whole=folder / f"whole_{code}.json",
        )
    return packs


def catalogues_for_python() -> dict[str, str]:
    """Each language's `catalogue`, as the bridge takes it."""
    return {code: lzma.decompress(pack.catalogue.read_bytes()).decode() for code, pack in language_packs().items()}


def _write_pack(code: str, catalogue: Catalog, messages: Catalog, out: Path) -> None:
    def said_in(place: str) -> list[Message]:
        """Only what is translated. The rest stays in English."""
        used = [each for each in messages if any(file.startswith(place) for file, _ in each.locations)]
        found = [catalogue.get(each.id, each.context) for each in used]
        return [each for each in found if each is not None and all(_forms(each)) and not each.fuzzy]

    def by_english(place: str) -> dict[str, str]:
        return {str(each.id): str(each.string) for each in said_in(place)}

    for_python = _packed(code, catalogue, said_in("py/dicecup/"))
    views = json.loads(first_views(code, for_python))
    speak(Language())
    for_page = _compact({"words": by_english("web/"), "firstViews": views})
    (out / f"whole_{code}.json").write_text(_packed(code, catalogue, said_in("py/")), "utf-8")
    (out / f"boot_{code}.json").write_text(_compact(by_english("web/engine/boot.js")), "utf-8")
    (out / f"words_{code}.bin").write_bytes(zlib.compress(for_page.encode(), 9))
    (out / f"catalogue_{code}.bin").write_bytes(xz.packed(for_python.encode()))


def _packed(code: str, catalogue: Catalog, messages: list[Message]) -> str:
    keys = [key_of(each.id, each.context or "") if isinstance(each.id, str) else key_of(*each.id) for each in messages]
    if len(set(keys)) < len(keys):
        clashing = [each.id for each, key in zip(messages, keys, strict=True) if keys.count(key) > 1]
        raise BuildError(f"These messages have the same checksum, so reword one: {clashing}")
    packed: PackedCatalogue = {
        "conventions": pseudo_conventions() if code == PSEUDO else conventions_of(locale_of(code)),
        "plural_rule": catalogue.plural_expr,
        "keys": keys,
        "translations": [_forms(each) for each in messages],
    }
    return _compact(packed)


def _forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
