"""A whole view, and the reply that carries it."""

from typing import TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.wire.blocks import Sheet
from dicecup.app.kit.wire.card import FiveDiceView
from dicecup.app.kit.wire.cues import Cue
from dicecup.app.kit.wire.drop_dead import DropDeadView
from dicecup.app.kit.wire.effects import Effect
from dicecup.app.kit.wire.tables import BlocksView
from dicecup.app.kit.wire.watching import WatchView
from dicecup.app.kit.wire.yatzy import ScorepadView, YatzyView
from dicecup.app.kit.words import Text

TableView = FiveDiceView | DropDeadView | YatzyView | ScorepadView | BlocksView | WatchView


class Frame(TypedDict):
    """What surrounds every table."""

    game: str
    slot: str
    position: str
    """Names the game and how far it has got. A tap made before the engine is up counts only if this stays the same."""
    real_dice: bool
    vibration: bool
    theme: str
    styles: str
    """The chosen dice, felt and cup, with a space between each."""
    language: str
    warning: Text | None
    menu: Control
    sound: Control
    pause: Control
    playing: bool
    keys: dict[str, str]
    """The table's keys that work just now, and those that always do."""


class Preview(TypedDict):
    """What a launch draws while Python starts."""

    frame: Frame
    table: TableView


class Panel(Sheet):
    depth: int
    back: Control | None
    close: Control


class Cover(TypedDict):
    title: Text
    resume: Control


class Notice(TypedDict):
    text: Text
    action: Control | None


class View(Preview):
    panel: Panel | None
    cover: Cover | None
    notice: Notice | None


class Reply(TypedDict):
    rev: int
    view: View | None
    """None while the last one still stands."""
    writes: dict[str, str | None]
    cues: list[Cue]
    effects: list[Effect]
