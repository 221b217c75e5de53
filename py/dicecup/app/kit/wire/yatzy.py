"""The Yatzy table."""

from typing import Literal

from dicecup.app.kit.controls import Control
from dicecup.app.kit.wire.blocks import AllCardsBlock
from dicecup.app.kit.wire.card import CardView
from dicecup.app.kit.wire.seats import SeatedView, StandingsView
from dicecup.app.kit.wire.tables import Status


class YatzyView(CardView, SeatedView):
    screen: Literal["yatzy"]
    in_front: int
    """The seat whose card `boxes` shows."""
    cards: AllCardsBlock
    show_all: Control


class ScorepadView(StandingsView):
    """Yatzy with real dice."""

    screen: Literal["scorepad"]
    cards: AllCardsBlock
    status: Status
    undo: Control
