"""Pig: throw one die as often as you dare. A 1 loses the turn's points, and the first to bank 50 wins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from dicecup.core.errors import IllegalMove
from dicecup.core.kind import GameKind
from dicecup.core.moves import Bank, Move, Roll
from dicecup.core.rules import Throw

TARGET = 50


@dataclass(frozen=True)
class Pig:
    totals: tuple[int, ...]
    turns_played: int = 0
    throws: int = 0
    points: int = 0

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self.turns_played % len(self.totals)

    @property
    def finished(self) -> bool:
        return max(self.totals) >= TARGET

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, total in enumerate(self.totals) if total >= TARGET)

    @property
    def legal_moves(self) -> tuple[str, ...]:
        if self.finished:
            return ()
        return ("roll", "bank") if self.points else ("roll",)

    def next_throw(self) -> Throw:
        return Throw(self.turns_played, self.throws, (1,))

    def after(self, move: Move) -> Pig:
        if self.finished:
            raise IllegalMove("the game is over", code="game_over")
        if isinstance(move, Bank) and self.points:
            totals = list(self.totals)
            totals[self.turns_played % len(totals)] += self.points
            return Pig(tuple(totals), self.turns_played + 1)
        if not isinstance(move, Roll):
            raise IllegalMove("Pig has only rolls, and banks after a roll", code="not_a_move")
        move.expect(1)
        if move.faces == (1,):
            return Pig(self.totals, self.turns_played + 1)
        return replace(self, throws=self.throws + 1, points=self.points + move.faces[0])


PIG = GameKind(
    name="pig",
    start=lambda record: Pig((0,) * len(record.players)),
    final_score=lambda state: max(state.totals),
    screens="tests.pig.screens",
    seats=range(2, 5),
    computers=("steady",),
    stand_in="steady",
    computer_moves=lambda state, character: ("bank" if state.points >= 20 else "roll",),
)
