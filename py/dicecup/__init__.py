"""Five Dice and Drop Dead. The names in `__all__` are the public API; submodules may change."""

from dicecup.core.errors import BadOptions, BadRecord, DicecupError, IllegalMove, MalformedMove
from dicecup.core.record import Record
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import FiveDice
from dicecup.play import Game, replay

__version__ = "1.1.0"

__all__ = [
    "BadOptions",
    "BadRecord",
    "DicecupError",
    "DropDead",
    "FiveDice",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Record",
    "replay",
]
