"""Five Dice, Drop Dead and Yatzy. The names in `__all__` are the public API; submodules may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from dicecup.core.errors import BadOptions, BadRecord, DicecupError, IllegalMove, MalformedMove
from dicecup.core.record import Record
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import FiveDice
from dicecup.play import Game, replay
from dicecup.yatzy.rules import Yatzy

if TYPE_CHECKING:
    from dicecup.analysis.advice import advise
    from dicecup.analysis.reviews import review
    from dicecup.analysis.simulation import simulate

__version__ = "1.2.0"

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
    "Yatzy",
    "advise",
    "replay",
    "review",
    "simulate",
]
_LOADED_AT_FIRST_USE = {"advise": "advice", "review": "reviews", "simulate": "simulation"}


def __getattr__(name: str) -> object:
    """The page imports this package too, and must not wait for the coach."""
    if name not in _LOADED_AT_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"dicecup.analysis.{_LOADED_AT_FIRST_USE[name]}"), name)
