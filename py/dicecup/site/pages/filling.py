"""Fills the templates. Whatever is not marked as HTML stays text."""

from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path
from string import Template


class Html(str):
    """Markup, to be put into a template as it is."""


def fill(template: str, /, **values: str) -> Html:
    safe = {name: value if isinstance(value, Html) else escape(value) for name, value in values.items()}
    return Html(Template(template).substitute(safe))


def joined(parts: Iterable[Html]) -> Html:
    return Html("\n".join(parts))


@cache
def template(name: str) -> str:
    return (Path(__file__).with_name("templates") / name).read_text("utf-8")
