"""Drop Dead between turns: totals, whose go it is, tie-breaks, knockouts and the winner.

A side is one player, or a pair of partners. Side i holds seat i, and in teams seat i + n/2 too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from dicecup.drop_dead.options import Options

Stakes = Literal["win", "stay"]


@dataclass(frozen=True, slots=True)
class TieBreak:
    """One extra turn for each tied player. The points are by seat, and never join the totals."""

    stakes: Stakes
    sides: tuple[int, ...]
    points: tuple[int, ...]
    number: int = 1


@dataclass(frozen=True, slots=True)
class Standings:
    options: Options
    totals: tuple[int, ...]
    waiting: tuple[int, ...]
    """The seats yet to play in this round or tie-break. The first is to move."""
    alive: tuple[int, ...]
    """The sides not knocked out."""
    round: int = 1
    tie_break: TieBreak | None = None
    winner: int | None = None
    """The winning side."""

    @classmethod
    def start(cls, seats: int, options: Options) -> Standings:
        return cls(options, (0,) * seats, tuple(range(seats)), tuple(range(seats // 2 if options.teams else seats)))

    @property
    def sides(self) -> int:
        return len(self.totals) // 2 if self.options.teams else len(self.totals)

    @property
    def in_last_round(self) -> bool:
        """By the count of rounds, or because the target has been reached."""
        target = self.options.target
        return max(map(self.side_total, self.alive)) >= target if target else self.round == self.options.rounds

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, sides: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(seat for side in sides for seat in range(side, len(self.totals), self.sides)))

    def side_total(self, side: int) -> int:
        return sum(self.totals[side :: self.sides])

    def after_turn(self, points: int) -> Standings:
        """The player to move has ended their turn with these points."""
        seat, waiting = self.waiting[0], self.waiting[1:]
        if self.tie_break:
            tie = replace(self.tie_break, points=_added(self.tie_break.points, seat, points))
            played = replace(self, waiting=waiting, tie_break=tie)
            return played if waiting else played._decide(tie.stakes, tie.sides, tie.points, tie.number)
        played = replace(self, waiting=waiting, totals=_added(self.totals, seat, points))
        return played if waiting else played._end_round()

    def _end_round(self) -> Standings:
        options = self.options
        if options.knockout == "lowest":
            return self._decide("stay", self.alive, self.totals)
        if options.knockout == "floor":
            above = tuple(side for side in self.alive if self.side_total(side) >= options.floor(self.round))
            return self._go_on_with(above) if above else self._decide("win", self.alive, self.totals)
        if self.in_last_round:
            return self._decide("win", self.alive, self.totals)
        return self._go_on_with(self.alive)

    def _decide(self, stakes: Stakes, sides: Sequence[int], points: Sequence[int], tries: int = 0) -> Standings:
        """The highest side wins, or for "stay" the lowest drops out. Sides that are level play a tie-break."""
        scores = {side: sum(points[side :: self.sides]) for side in sides}
        pick: Callable[[Iterable[int]], int] = max if stakes == "win" else min
        extreme = pick(scores.values())
        level = tuple(side for side in sides if scores[side] == extreme)
        if len(level) > 1:
            tie = TieBreak(stakes, level, (0,) * len(self.totals), tries + 1)
            return replace(self, waiting=self.seats_of(level), tie_break=tie)
        if stakes == "stay":
            return self._go_on_with(tuple(side for side in self.alive if side not in level))
        return replace(self, alive=level if self.options.knockout else self.alive, tie_break=None, winner=level[0])

    def _go_on_with(self, alive: tuple[int, ...]) -> Standings:
        if len(alive) == 1:
            return replace(self, alive=alive, tie_break=None, winner=alive[0])
        return replace(self, alive=alive, tie_break=None, waiting=self.seats_of(alive), round=self.round + 1)


def _added(points: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*points[:seat], points[seat] + more, *points[seat + 1 :])
