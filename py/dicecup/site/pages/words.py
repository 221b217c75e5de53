"""The shape of pages/words.json, in which the build leaves every word of the pages, by language."""

from typing import TypedDict


class Section(TypedDict):
    id: str
    title: str
    html: str


class GameWords(TypedDict):
    title: str
    page_title: str
    about_title: str
    blurb: str
    about: str
    dice: list[int]
    """The throw that stands for the game."""
    marked: list[int]
    """The positions in it that stand out."""
    dice_html: str
    sections: list[Section]
    questions: list[tuple[str, str]]


class Words(TypedDict):
    """All is plain text, but for the keys that end in `html`."""

    language: str
    """Its own name for itself."""
    direction: str
    labels: dict[str, str]
    board: dict[str, str]
    games: dict[str, GameWords]
