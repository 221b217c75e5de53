"""Opening a compiled catalogue. An English launch never loads this."""

from __future__ import annotations

from gettext import GNUTranslations
from io import BytesIO

from dicecup.app.kit.words import Catalogue


def catalogue_from(compiled: bytes) -> Catalogue:
    return GNUTranslations(BytesIO(compiled))
