"""The .po files: one for each language but English, named by its language tag."""

from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from sitebuild import ROOT
from sitebuild.languages.messages import template


def catalogue_files(root: Path = ROOT) -> dict[str, Path]:
    return {file.stem: file for file in sorted((root / "py/languages").glob("*.po"))}


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def read_catalogue(file: Path) -> Catalog:
    """An empty file is a language with nothing translated yet."""
    return read_po(BytesIO(file.read_bytes()), locale=locale_of(file.stem), abort_invalid=True)


def write_catalogue(catalogue: Catalog, file: Path) -> None:
    """With no dates or places in the source, so that only new words change it."""
    header = {
        "Language": str(catalogue.locale),
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = [f"# Dicecup in {locale_of(file.stem).english_name}: see docs/languages.md.", 'msgid ""', 'msgstr ""']
    lines += [f'"{name}: {value}\\n"' for name, value in header.items()]
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "56% of" for a format
    messages = BytesIO()
    write_po(messages, catalogue, width=120, omit_header=True, no_location=True, ignore_obsolete=True)
    file.write_bytes("\n".join(lines).encode() + b"\n\n" + messages.getvalue().rstrip() + b"\n")


def update_catalogues() -> None:
    """Adds new messages, untranslated, and drops those that have gone."""
    for file in catalogue_files().values():
        catalogue = read_catalogue(file)
        catalogue.update(template(), no_fuzzy_matching=True)
        write_catalogue(catalogue, file)
