"""A control as the page gets it. Where the types in `kit.wire` name a `Control`, the page gets a `SentControl`."""

from typing import Literal, TypedDict

from dicecup.app.kit.words import Text


class Emblem(TypedDict):
    """A player's colour and picture."""

    colour: int
    picture: str


class Look(TypedDict, total=False):
    """How a control is drawn. Each template reads the fields that it has a use for."""

    text: Text
    """Where the words on it differ from its label."""
    detail: Text
    value: Text
    icon: str
    emblem: Emblem
    tone: Literal["plain", "primary", "danger"]
    pressed: bool
    current: bool
    state: str
    advised: bool
    """The coach points at it."""

    points: int | None
    """On a box."""
    needs: tuple[int, ...]
    """On a box: the faces in its picture, with 0 for any face."""
    face: int
    """On a die: 0 before it is thrown."""
    tag: Text

    guards_double_tap: bool
    """On Roll: a second tap while the dice are in the air must not throw again."""
    while_disabled: str
    """The control that a tap presses while this one is disabled."""

    typed: str
    """In a field or a list."""
    placeholder: Text
    numeric: bool
    note: Text
    hides_label: bool
    options: list[tuple[str, Text]]
    most_bytes: int
    """Makes it a button that picks a file."""


class SentControl(Look):
    id: str
    label: Text
    enabled: bool
