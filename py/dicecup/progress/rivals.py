"""Friends who played the same Five Dice dice. Their games are kept in the player's own record, under "rivals"."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, TypedDict

from dicecup.core.errors import DicecupError
from dicecup.core.moves import Score
from dicecup.core.record import FIVE_DICE, Record
from dicecup.core.replay import steps
from dicecup.five_dice.rules import FiveDice
from dicecup.games import kind_named
from dicecup.progress.played import Played

_KEY = "rivals"
_REMATCH_KEY = "rematch_with"


class Rival(NamedTuple):
    name: str
    """Empty if they gave none."""
    finished_at: int
    """By their own clock. It tells one game of theirs from another."""
    hinted: bool
    moves: tuple[str, ...]
    cards: tuple[FiveDice, ...]
    """Their card at the start, and after each turn."""

    @classmethod
    def replayed(cls, name: str, finished_at: int, hinted: bool, moves: tuple[str, ...]) -> Rival | None:
        """None unless the moves are a whole game."""
        start = FiveDice()
        try:
            cards = (start, *(after for _, move, after in steps(start, moves) if isinstance(move, Score)))
        except DicecupError:
            return None
        return cls(name, finished_at, hinted, moves, cards) if cards[-1].finished else None

    @property
    def total(self) -> int:
        return self.cards[-1].total


class Duel(TypedDict):
    """What the tally keeps of a rival's game."""

    name: str
    finished_at: int
    margin: int
    """The player's total less the rival's."""


def rivals_in(record: Record) -> list[Rival]:
    """The record's rivals. One that does not replay is passed over, so that the player's own game still opens."""
    stored = record.extra.get(_KEY)
    if not kind_named(record.game).ranked or not isinstance(stored, list):
        return []
    return [rival for rival in map(_read, stored) if rival]


def duels_in(played: Played) -> list[Duel]:
    return [
        {"name": rival.name, "finished_at": rival.finished_at, "margin": played.score - rival.total}
        for rival in rivals_in(played.record)
    ]


def with_rival(record: Record, rival: Rival) -> Record:
    stored = [
        {"name": each.name, "finished_at": each.finished_at, "hinted": each.hinted, "moves": list(each.moves)}
        for each in (*rivals_in(record), rival)
    ]
    return replace(record, extra={**record.extra, _KEY: stored})


def rematch_record(name: str) -> Record:
    return Record(FIVE_DICE, extra={_REMATCH_KEY: name})


def rematch_with(record: Record) -> str | None:
    """The friend who is waiting for this game's link. None unless it is a rematch."""
    name = record.extra.get(_REMATCH_KEY)
    return name if isinstance(name, str) else None


def _read(entry: object) -> Rival | None:
    match entry:
        case {"name": str(name), "finished_at": int(finished_at), "hinted": bool(hinted), "moves": list(moves)}:
            if all(isinstance(move, str) for move in moves):
                return Rival.replayed(name, finished_at, hinted, tuple(moves))
    return None
