"""How a language writes figures, lists and dates, from the CLDR data in Babel."""

from datetime import date

from babel import Locale
from babel.core import get_global
from babel.dates import format_date, tokenize_pattern

from dicecup.app.kit.language import Conventions

_GROUPED_FROM_FIVE_DIGITS = ("es", "it")  # CLDR's minimumGroupingDigits, which Babel leaves out
_WITHOUT_SPACES = ("ja", "zh")


def conventions_of(locale: Locale) -> Conventions:
    symbols, lists = locale.number_symbols["latn"], locale.list_patterns["standard"]
    percent = locale.percent_formats[None]
    return {
        "thousands": symbols["group"],
        "grouped_from": 10_000 if locale.language in _GROUPED_FROM_FIVE_DIGITS else 1000,
        "decimal": symbols["decimal"],
        "plus": symbols["plusSign"],
        "minus": symbols["minusSign"].replace("-", "−"),
        "percent": (percent.prefix[0] + "{0}" + percent.suffix[0]).replace("%", symbols["percentSign"]),
        "list_middle": lists["middle"],
        "list_end": lists["end"],
        "long_dates": _for_each_month(locale, "yMMMd"),
        "short_dates": _for_each_month(locale, "MMMd"),
        "months_of_years": _for_each_month(locale, "yMMMM"),
        "weekdays": [locale.days["stand-alone"]["narrow"][day] for day in range(7)],
        "first_weekday": _at_home(locale).first_week_day,
        "between_sentences": "" if locale.language in _WITHOUT_SPACES else " ",
        "right_to_left": locale.text_direction == "rtl",
    }


def _at_home(locale: Locale) -> Locale:
    """The week belongs to a country, so a language that names none takes its likeliest."""
    return locale if locale.territory else Locale.parse(get_global("likely_subtags")[locale.language])


def _for_each_month(locale: Locale, skeleton: str) -> list[str]:
    pattern = locale.datetime_skeletons[skeleton].pattern
    return [_with_month(pattern, month, locale) for month in range(1, 13)]


def _with_month(pattern: str, month: int, locale: Locale) -> str:
    """CLDR's "d. MMM y" becomes "{day}. Jan. {year}"."""
    places = {"d": "{day}", "y": "{year}"}
    written = ""
    for _, part in tokenize_pattern(pattern):
        if isinstance(part, str):
            written += part
        else:
            letter, width = part
            written += places.get(letter) or format_date(date(2000, month, 1), letter * width, locale)
    return written
