"""The one list of games. docs/adding-a-game.md shows how to add to it."""

from __future__ import annotations

from typing import Any

from dicecup.core.errors import BadRecord, quoted
from dicecup.core.kind import GameKind
from dicecup.core.record import allow_game
from dicecup.drop_dead.kind import KIND as DROP_DEAD
from dicecup.five_dice.kind import KIND as FIVE_DICE
from dicecup.yatzy.kind import KIND as YATZY

AnyKind = GameKind[Any]  # each game has its own type of position

GAMES: list[AnyKind] = []
"""In the menu's order. A first visit opens the first."""


def add_game(kind: AnyKind) -> None:
    allow_game(kind.name, kind.options)
    GAMES.append(kind)


def kind_named(name: str) -> AnyKind:
    for kind in GAMES:
        if kind.name == name:
            return kind
    raise BadRecord(f"there is no game {quoted(name)}", code="unknown_game")


add_game(FIVE_DICE)
add_game(DROP_DEAD)
add_game(YATZY)
