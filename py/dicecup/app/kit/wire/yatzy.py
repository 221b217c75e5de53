"""The Yatzy table."""

from typing import Literal

from dicecup.app.kit.controls import Control
from dicecup.app.kit.wire.blocks import AllCardsBlock
from dicecup.app.kit.wire.card import CardView
from dicecup.app.kit.wire.seats import SeatedView


class YatzyView(CardView, SeatedView):
    screen: Literal["yatzy"]
    in_front: int
    """The seat whose card `boxes` shows."""
    cards: AllCardsBlock
    show_all: Control
