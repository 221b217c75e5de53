"""A language other than English, from the catalogue that the build packed. An English launch never loads this."""

from __future__ import annotations

import json
from binascii import crc32
from gettext import c2py
from typing import TypedDict

from dicecup.app.kit.language import Conventions, Language


class PackedCatalogue(TypedDict):
    """A .mo file would repeat all of the English, and be twice the size."""

    conventions: Conventions
    plural_rule: str
    """The expression in the .po file's Plural-Forms."""
    keys: list[int]
    translations: list[list[str]]
    """For each key, the one translation or the plural forms."""


def key_of(english: str, context: str = "") -> int:
    return crc32(f"{context}\x04{english}".encode())


class Translation(Language):
    """A message that it lacks stays in English."""

    def __init__(self, catalogue: str) -> None:
        packed: PackedCatalogue = json.loads(catalogue)
        self.conventions = packed["conventions"]
        self._form_for = c2py(packed["plural_rule"])
        self._translations = dict(zip(packed["keys"], packed["translations"], strict=True))

    def message(self, english: str, context: str = "") -> str:
        forms = self._translations.get(key_of(english, context))
        return forms[0] if forms else english

    def plural(self, one: str, many: str, n: int) -> str:
        forms = self._translations.get(key_of(one, many))
        return forms[self._form_for(abs(n))] if forms else super().plural(one, many, n)
