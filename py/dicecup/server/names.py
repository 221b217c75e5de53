"""Players' names: made up, normalised (PRECIS, RFC 8266) and checked against the operator's list."""

from __future__ import annotations

import logging
import re
import secrets
import unicodedata
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import Path

import emoji
from precis_i18n import get_profile
from precis_i18n.profile import Profile

from dicecup.core.record import LONGEST_NAME
from dicecup.server.errors import Refusal, SetupError
from dicecup.server.lookalikes import BLANKS, in_ascii, look_of

_AS_SHOWN = get_profile("NicknameCasePreserved")
_AS_COMPARED = get_profile("NicknameCaseMapped")
_ANY_EMOJI = "\N{WHITE SMILING FACE}"
_MOST_MARKS = 4  # on one letter, as in UTS #39
_OWN_ROW_MARK = re.compile(r"[(\[{<] ?you ?[)\]}>]")
_CANNOT_BE_SHOWN = "that name has a character that cannot be shown"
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
    shown = _enforce(_AS_SHOWN, name)
    key_of(shown)
    if len(shown) > LONGEST_NAME:
        raise Refusal(422, f"a name has at most {LONGEST_NAME} characters", code="name_too_long")
    if any(blank in shown for blank in BLANKS):
        raise Refusal(422, _CANNOT_BE_SHOWN, code="name_unprintable")
    if not any(character.isalnum() for character in shown) and not emoji.emoji_count(shown):
        raise Refusal(422, "a name needs a letter, a digit or an emoji", code="name_empty")
    if _has_piled_marks(shown):
        raise Refusal(422, "that name has too many accents on one letter", code="name_unprintable")
    if _OWN_ROW_MARK.search(look_of(shown)):
        raise Refusal(
            422, '"(you)" is how the board marks your own row, so no name can have it', code="name_not_allowed"
        )
    return shown


def key_of(name: str) -> str:
    """The key by which names are compared: two names with one key are the same name."""
    return _enforce(_AS_COMPARED, name)


def _enforce(profile: Profile, name: str) -> str:
    """Apply a PRECIS profile to all but the name's emoji, since PRECIS refuses joined ones and new ones."""
    pictures = [found["emoji"] for found in emoji.emoji_list(name)]
    if "".join(name.split()) == "":
        raise Refusal(422, "a name cannot be empty", code="name_empty")
    text, rest = "", name
    for picture in pictures:
        before, _, rest = rest.partition(picture)
        text += before + _ANY_EMOJI
    try:
        first, *others = profile.enforce(text + rest).split(_ANY_EMOJI)
        return str(first) + "".join(picture + after for picture, after in zip(pictures, others, strict=True))
    except ValueError:
        raise Refusal(422, _CANNOT_BE_SHOWN, code="name_unprintable") from None


def _has_piled_marks(name: str) -> bool:
    for is_mark, run in groupby(unicodedata.normalize("NFD", name), lambda c: unicodedata.category(c) in ("Mn", "Me")):
        marks = list(run)
        if is_mark and (len(marks) > _MOST_MARKS or len(set(marks)) < len(marks)):
            return True
    return False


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
        readings = {_plain(name), _plain(in_ascii(name)), _plain(in_ascii(_plain(name)))}
        for spelling in readings | {reading.translate(_DIGITS_AS_LETTERS) for reading in readings}:
            words = re.findall(r"[^\W\d_]+|\d+", spelling)
            if any(fnmatchcase(word, pattern) for word in (*words, "".join(words)) for pattern in self._patterns):
                raise Refusal(422, "that name is not allowed here", code="name_not_allowed")

    def _read(self) -> list[str]:
        try:
            lines = self._path.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
            raise SetupError(f"the list of blocked names, {self._path}, cannot be read: {cause}") from None
        return [pattern for line in lines if (pattern := "".join(_plain(line.partition("#")[0]).split()))]


def _plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(c)[0] != "M")
