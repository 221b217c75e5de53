"""The twelve languages are whole and up to date, and write figures, lists and dates as CLDR does."""

import re
from datetime import date
from gettext import c2py
from string import Formatter
from unicodedata import bidirectional

import pytest
from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import format_decimal, format_percent

from dicecup.app.kit import formats
from dicecup.app.kit.language import Language
from dicecup.app.kit.translations import Translation
from dicecup.app.kit.words import number, plural, say, speak, verbatim
from sitebuild.languages.catalogues import catalogue_files, locale_of, read_catalogue
from sitebuild.languages.conventions import conventions_of
from sitebuild.languages.messages import TEMPLATE, template, template_text
from sitebuild.languages.packs import language_packs

CODES = ["ar", "de", "es", "fr", "it", "ja", "ko", "pt-BR", "ru", "tr", "zh-Hans"]
TRADEMARKS = ["yahtzee", "kniffel", "ヤッツィー", "ヤッツィ", "야찌", "快艇骰", "яцзы", "ятцы"]
UNSEEN = str.maketrans("", "", "\u2068\u2069\u200e\u200f")


def places(message):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(message) if name is not None}


def faults_in(catalogue, messages):
    wanted = {(each.id, each.context) for each in messages if each.id}
    found = {(each.id, each.context): each for each in catalogue if each.id}
    yield from (f"stale: {english}" for english, _ in found.keys() - wanted)
    yield from (f"missing: {english}" for english, _ in wanted - found.keys())
    form_for = c2py(catalogue.plural_expr)
    for (english, _), message in found.items():
        forms = message.string if message.pluralizable else [message.string]
        if message.fuzzy or not all(forms) or (message.pluralizable and len(forms) != catalogue.num_plurals):
            yield f"missing: {english}"
            continue
        expected = places(english[1] if message.pluralizable else english)
        for index, form in enumerate(forms):
            # A form for one count alone may spell it out, as Arabic's dual does.
            spelt = message.pluralizable and [form_for(n) for n in range(200)].count(index) == 1
            if places(form) ^ expected not in (set(), {("n", "", None)} if spelt else set()):
                yield f"places: {english}"
            elif re.search(r"\{link\}\S", form):  # a chat app would take what follows for a part of it
                yield f"link: {english}"


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes() == template_text(), "Run `python build.py generate`."


def test_no_language_has_gone():
    assert set(CODES) <= set(catalogue_files())


@pytest.mark.parametrize("code", catalogue_files())
def test_every_message_is_translated_with_its_places_and_no_trademark(code):
    file = catalogue_files()[code]
    assert list(faults_in(read_catalogue(file), template())) == []
    assert [mark for mark in TRADEMARKS if mark in file.read_text("utf-8").lower()] == []


@pytest.mark.parametrize(
    ("english", "russian", "flags", "fault"),
    [
        ("{name} wins", "", [], "missing"),
        ("{name} wins", "{name} побеждает", ["fuzzy"], "missing"),
        ("{name} wins", "{имя} побеждает", [], "places"),
        ("{name} wins", "Победа", [], "places"),
        ("{name} wins", "{name:d} побеждает", [], "places"),
        ("Play: {link}", "Открой {link}!", [], "link"),
        (("{n} day", "{n} days"), ("{n} день", "{n} дня"), [], "missing"),
        (("{n} day", "{n} days"), ("один день", "{n} дня", "{n} дней"), [], "places"),  # 21 takes that form too
    ],
)
def test_a_bad_translation_is_noticed(english, russian, flags, fault):
    messages, catalogue = Catalog(), Catalog(locale="ru")
    messages.add(english)
    catalogue.add(english, russian, flags=flags)
    assert list(faults_in(catalogue, messages)) == [f"{fault}: {english}"]


def test_a_message_that_has_come_or_gone_is_noticed():
    messages, catalogue = Catalog(), Catalog(locale="ru")
    messages.add("Roll")
    catalogue.add("Throw", "Бросок")
    assert list(faults_in(catalogue, messages)) == ["stale: Throw", "missing: Roll"]


@pytest.mark.parametrize("code", catalogue_files())
def test_plural_forms_divide_the_counts_as_cldr_does(code):
    form_for, category_of = c2py(read_catalogue(catalogue_files()[code]).plural_expr), locale_of(code).plural_form
    pairs = {(form_for(n), category_of(n)) for n in range(1200)}
    assert len(pairs) == len({form for form, _ in pairs}) == len({category for _, category in pairs})


def test_a_language_is_at_most_30_kb():
    sizes = {code: pack.page.stat().st_size + pack.catalogue.stat().st_size for code, pack in language_packs().items()}
    assert {code: size for code, size in sizes.items() if size > 30_000} == {}


def test_english_is_written_as_in_britain():
    assert Language().conventions == conventions_of(Locale.parse("en_GB"))


@pytest.mark.parametrize("code", catalogue_files())
def test_figures_lists_and_dates_agree_with_cldr(code, catalogues):
    speak(Translation(catalogues[code]))
    locale, names = locale_of(code), ["Ann", "Bo", "Cy", "Di"]
    ours = [number(12345.6, 1), formats.percent(0.64), *(formats.listed(names[:n]) for n in (2, 3, 4))]
    cldr = [format_decimal(12345.6, locale=locale), format_percent(0.64, locale=locale)]
    cldr += [format_list(names[:n], locale=locale) for n in (2, 3, 4)]
    for day in (date(2027, month, month + 7) for month in range(1, 13)):
        ours += [write(day.isoformat()) for write in (formats.long_date, formats.short_date, formats.month_and_year)]
        cldr += [format_skeleton(skeleton, day, locale=locale) for skeleton in ("yMMMd", "MMMd", "yMMMM")]
    assert [each.translate(UNSEEN) for each in ours] == [each.translate(UNSEEN) for each in cldr]


def test_arabic_sets_names_apart_and_leaves_links_bare(catalogues):
    speak(Translation(catalogues["ar"]))
    assert "\u2068Ann\u2069" in say("{name} wins", name="Ann")
    assert (
        "https://dice.example/#room=a"
        in say("Play Dicecup with me: {link}", link="https://dice.example/#room=a").split()
    )


def test_an_arabic_phrase_runs_right_to_left_though_a_latin_name_comes_first(catalogues):
    speak(Translation(catalogues["ar"]))
    name, stage = verbatim("Ann"), say("Round {round}", round=2)
    phrases = [say("{name} wins", name=name), formats.with_commas(name, stage), formats.with_dots(name, stage)]
    for phrase in [*phrases, formats.listed([name, "Bo"])]:
        assert next(way for way in map(bidirectional, phrase) if way in ("L", "R", "AL")) != "L"


def test_some_that_are_known(catalogues):
    speak(Translation(catalogues["ru"]))
    assert [plural("{n} day", "{n} days", n) for n in (21, 3, 11)] == ["21 день", "3 дня", "11 дней"]
    speak(Translation(catalogues["es"]))
    assert [number(9999), number(10_000), formats.signed(-2.5)] == ["9999", "10.000", "−2,5"]
    speak(Translation(catalogues["tr"]))
    assert formats.percent(0.001) == "<%1"
    speak(Translation(catalogues["ja"]))
    assert (formats.weekday_initials()[0], formats.weekday_column(0)) == ("日", 2)
