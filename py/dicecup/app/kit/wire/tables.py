"""What the tables of all games share."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.looks import Emblem
from dicecup.app.kit.wire.blocks import Block, MeterBlock
from dicecup.app.kit.wire.rooms import RoomStrip
from dicecup.app.kit.words import Text


class Status(TypedDict):
    text: Text
    detail: NotRequired[Text]
    coach: NotRequired[bool]
    tick: NotRequired[bool]
    action: NotRequired[Control]
    """A small button at the end of the line."""


class Note(TypedDict):
    text: Text
    actions: list[Control]


class Result(TypedDict):
    headline: Text
    figure: NotRequired[int]
    winner: NotRequired[bool]
    proud: bool
    standing: Text
    """Where the game leaves the player: a streak, a place on the board, or how it was won."""
    level: NotRequired[MeterBlock]
    """The way to the next level, for a game that earned XP."""
    lines: list[Text]
    perfect: NotRequired[int]
    """What perfect play makes of a daily's dice."""
    spread: NotRequired[Block]
    """A chart of how everyone did with those dice."""
    unlocked: list[Text]
    note: NotRequired[Note]
    """Small print that stays for as long as the result does."""
    again: Control
    next: NotRequired[Control]
    """The next step, where that is not Play again."""
    more: list[Control]


class PortalRoom(TypedDict):
    """The room on screen, for a portal that lets friends join from its own page."""

    code: str
    link: str
    joinable: bool


class AnyTableView(TypedDict):
    title: Text
    subtitle: Text
    welcome: NotRequired[bool]
    """The site's name and mark take the title's place."""
    keys: dict[str, str]
    """Key → the control that it presses."""
    result: NotRequired[Result]
    stale_at: NotRequired[int]
    """From this time on, a launch finds a new game here."""
    awake: NotRequired[bool]
    """The screen should stay on."""
    room: NotRequired[RoomStrip]
    portal_room: NotRequired[PortalRoom]
    alert: NotRequired[Text]
    """For the title of the tab."""
    unseen: NotRequired[list[Control]]
    """On offer, but not drawn."""


class FeltView(AnyTableView):
    """A table with dice on the felt."""

    status: Status
    offers: NotRequired[list[Control]]
    """Other things to play, under the status."""
    roll: Control
    keypad: NotRequired[list[Control]]
    dealing: bool
    """A throw is on its way."""


class BlocksView(AnyTableView):
    """A table made of blocks, over one main button. It needs no JavaScript of its own."""

    screen: Literal["blocks"]
    sections: list[list[Block]]
    problem: Text | None
    main: Control
    beside_main: NotRequired[Control]
    line_up: NotRequired[list[Emblem]]
    """In a setup: the players in playing order, for whatever felt the paper leaves free."""
