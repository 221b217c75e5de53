"""What a room adds to a table, and to its lobby."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.words import Text


class InviteBlock(TypedDict):
    kind: Literal["invite"]
    label: Text
    """Of the QR code."""
    link: str
    caption: Text
    code: str
    share: Control | None


class ShownReaction(TypedDict):
    id: int
    icon: str
    name: Text
    colour: int


class RoomStrip(TypedDict):
    """The strip under the rail. It shows the first that it has of `picker`, `action` and `line`."""

    label: Text
    picker: list[Control]
    action: Control | None
    line: Text
    urgent: bool
    buttons: list[Control]
    reactions: list[ShownReaction]


class SeatBlock(TypedDict):
    kind: Literal["seat"]
    name: Text
    about: Text
    score: NotRequired[Text]
