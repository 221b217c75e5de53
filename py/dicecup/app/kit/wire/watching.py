"""The screen of someone who watches a room's game."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.wire.blocks import Block
from dicecup.app.kit.wire.rooms import InviteBlock
from dicecup.app.kit.wire.seats import Finale, SeatRow
from dicecup.app.kit.wire.tables import AnyTableView
from dicecup.app.kit.words import Text


class WatchedDie(TypedDict):
    id: str
    label: Text
    face: int
    held: bool
    dead: bool


class WatchView(AnyTableView):
    screen: Literal["watch"]
    seats: list[SeatRow]
    cards: Block | None
    """In place of the seats' rows, in a game with score cards."""
    thrower: SeatRow | None
    turns_played: list[int]
    """In a race, where nobody is the thrower: by seat."""
    points: Text
    """Of the turn so far."""
    caption: Text
    dice: list[WatchedDie]
    invite: InviteBlock
    finale: NotRequired[Finale]
