"""Players' names: made up, normalised (PRECIS, RFC 8266) and checked against the operator's list."""

from __future__ import annotations

import logging
import re
import secrets
import unicodedata
from fnmatch import fnmatchcase
from pathlib import Path

from precis_i18n import get_profile

from dicecup.drop_dead.options import LONGEST_NAME
from dicecup.server.errors import Refusal, SetupError

_AS_SHOWN = get_profile("NicknameCasePreserved")
_AS_COMPARED = get_profile("NicknameCaseMapped")
_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
_MOODS = """Amber Bold Brave Bright Calm Clever Cosy Daring Eager Fair Fleet Gentle Glad Golden Happy Hardy
    Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Quiet Sunny Swift Wise Witty"""
_ANIMALS = """Badger Bear Bison Crane Dove Eagle Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur
    Lion Llama Lynx Marten Moose Newt Otter Owl Panda Puffin Raven Robin Seal Stoat Tiger Wren"""


def made_up(digits: int) -> str:
    """Such as "Lucky Otter 42"."""
    number = 10 ** (digits - 1) + secrets.randbelow(9 * 10 ** (digits - 1))
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())} {number}"


def normalised(name: str) -> str:
    try:
        shown = str(_AS_SHOWN.enforce(name))
        key_of(shown)
    except UnicodeError as error:
        empty = "empty" in str(error)
        raise Refusal(
            422, "a name cannot be empty" if empty else "that name has a character that cannot be shown"
        ) from None
    if len(shown) > LONGEST_NAME:
        raise Refusal(422, f"a name has at most {LONGEST_NAME} characters")
    if not any(character.isalnum() for character in shown):
        raise Refusal(422, "a name needs a letter or a digit")
    return shown


def key_of(name: str) -> str:
    """Two names with one key are the same name."""
    return str(_AS_COMPARED.enforce(name))


class BlockedNames:
    """The operator's list. It is read at each use, so an edit needs no restart."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._patterns = self._read()

    def check(self, name: str) -> None:
        try:
            self._patterns = self._read()
        except SetupError as error:
            logging.getLogger(__name__).warning("%s; keeping the list as it last was", error)
        for spelling in (_plain(name), _plain(name).translate(_DIGITS_AS_LETTERS)):
            words = re.findall(r"[^\W\d_]+|\d+", spelling)
            if any(fnmatchcase(word, pattern) for word in (*words, "".join(words)) for pattern in self._patterns):
                raise Refusal(422, "that name is not allowed here")

    def _read(self) -> list[str]:
        try:
            lines = self._path.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
            raise SetupError(f"the list of blocked names, {self._path}, cannot be read: {cause}") from None
        return [pattern for line in lines if (pattern := "".join(_plain(line.partition("#")[0]).split()))]


def _plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(c)[0] != "M")
