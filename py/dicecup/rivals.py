"""Friends who play the same dice, from a link or in a room. Their games are kept in the player's own record."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from dicecup.core.errors import DicecupError
from dicecup.core.kind import WithFriends
from dicecup.core.record import Record
from dicecup.core.replay import steps
from dicecup.core.rules import Rules
from dicecup.core.shapes import read
from dicecup.games import kind_named

_KEY = "rivals"


class RivalsGame(NamedTuple):
    """As it is stored."""

    name: str
    """Empty if they gave none."""
    finished_at: int
    """By their own clock, or the room's. It tells one game of theirs from another."""
    hinted: bool
    moves: tuple[str, ...]
    stand_in: int = 0
    """How many of their turns a computer played."""


class Rival(NamedTuple):
    game: RivalsGame
    positions: tuple[Rules, ...]
    """At the start, and after each turn that is known."""

    @classmethod
    def replayed(cls, kind: str, game: RivalsGame) -> "Rival":
        """Raises a DicecupError unless the moves are legal."""
        start = kind_named(kind).start(Record(kind))
        turn_ends = (after for before, _, after in steps(start, game.moves) if after.turns_played > before.turns_played)
        return cls(game, (start, *turn_ends))

    @property
    def total(self) -> int:
        return self.positions[-1].totals[0]

    def total_after(self, turns: int) -> int:
        return self.positions[: turns + 1][-1].totals[0]


def rivals_in(record: Record) -> list[Rival]:
    """One whose game is not whole is passed over, so that the player's own still opens."""
    if kind_named(record.game).with_friends is not WithFriends.SAME_DICE:
        return []
    stored = record.extra.get(_KEY) or _in_old_room(record)
    rivals = []
    for entry in stored if isinstance(stored, list) else []:
        try:
            rivals.append(Rival.replayed(record.game, read(entry, RivalsGame)))
        except DicecupError:
            continue
    return [rival for rival in rivals if rival.positions[-1].finished]


def with_rivals(record: Record, games: Iterable[RivalsGame]) -> Record:
    stored = [game._asdict() | {"moves": list(game.moves)} for game in games]
    return replace(record, extra={**record.extra, _KEY: stored})


def _in_old_room(record: Record) -> list[object]:
    """Version 1.1.0 kept a room's race under "room", with the player's own card among the others."""
    match record.extra:
        case {"room": {"players": list(names), "cards": list(cards)}, "own_seats": [own], "finished_at": finished_at}:
            return [
                {"name": name, "finished_at": finished_at, "hinted": False, "moves": moves}
                for place, (name, moves) in enumerate(zip(names, cards, strict=False))
                if place != own
            ]
    return []
