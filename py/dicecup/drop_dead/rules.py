"""A game of Drop Dead, move by move."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicecup.core.errors import IllegalMove
from dicecup.core.moves import POSITIONS, ROLL, Bank, DeadThrow, Move, Roll, WholeTurn
from dicecup.core.rules import Throw
from dicecup.drop_dead.options import Options, check_players
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.turn import Turn

_FRESH_TURN = Turn()


@dataclass(frozen=True, slots=True)
class DropDead:
    players: tuple[str, ...]
    standings: Standings
    turn: Turn = _FRESH_TURN
    turns_played: int = 0
    last_points: int = 0
    """What the latest finished turn scored."""

    @classmethod
    def start(cls, players: Sequence[str], options: Mapping[str, object]) -> DropDead:
        chosen = Options.from_dict(options)
        check_players(players, chosen)
        return cls(tuple(players), Standings.start(len(players), chosen))

    @property
    def options(self) -> Options:
        return self.standings.options

    @property
    def finished(self) -> bool:
        return self.standings.winner is not None

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's finished turns."""
        return self.standings.totals

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self.standings.waiting[0]

    @property
    def out(self) -> tuple[int, ...]:
        """The knocked-out seats."""
        standings = self.standings
        return standings.seats_of(side for side in range(standings.sides) if side not in standings.alive)

    @property
    def winners(self) -> tuple[int, ...]:
        winner = self.standings.winner
        return () if winner is None else self.standings.seats_of([winner])

    @property
    def can_bank(self) -> bool:
        return self.options.banking is not None and self.turn.points > 0

    @property
    def legal_moves(self) -> tuple[str, ...]:
        if self.finished:
            return ()
        return (ROLL, str(Bank())) if self.can_bank else (ROLL,)

    def next_throw(self) -> Throw:
        self._refuse_if_finished()
        return Throw(self.turns_played, self.turn.throws, POSITIONS[: self.turn.live])

    def after(self, move: Move) -> DropDead:
        self._refuse_if_finished()
        if isinstance(move, Roll):
            move.expect(self.turn.live)
            return self._thrown(self.turn.after(move.faces, self.options.deadly))
        if isinstance(move, Bank):
            return self._bank()
        if isinstance(move, DeadThrow):
            return self._dead_throw(move.dice)
        if isinstance(move, WholeTurn):
            return self._whole_turn(move.points)
        raise IllegalMove("Drop Dead has no holds or boxes", code="no_holds_or_boxes")

    def _thrown(self, turn: Turn) -> DropDead:
        if turn.live:
            return DropDead(self.players, self.standings, turn, self.turns_played, self.last_points)
        return self._end_turn(0 if self.options.banking == "stake" else turn.points)

    def _dead_throw(self, dice: int) -> DropDead:
        live = self.turn.live
        if not 1 <= dice <= live:
            raise IllegalMove(f"from 1 to {live} dice can die now, not {dice}", code="wrong_dice_count", count=live)
        return self._thrown(self.turn.after_losing(dice))

    def _whole_turn(self, points: int) -> DropDead:
        stake_lost = self.options.banking == "stake" and points == 0
        if points < self.turn.points and not stake_lost:
            cause = f"this turn already has {self.turn.points} points, so it cannot end with {points}"
            raise IllegalMove(cause, code="turn_too_low", points=self.turn.points)
        return self._end_turn(points)

    def _bank(self) -> DropDead:
        if not self.options.banking:
            raise IllegalMove("this game has no banking", code="no_banking")
        if not self.can_bank:
            raise IllegalMove("there are no points to bank yet", code="nothing_to_bank")
        return self._end_turn(self.turn.points)

    def _refuse_if_finished(self) -> None:
        if self.finished:
            raise IllegalMove("the game is over", code="game_over")

    def _end_turn(self, points: int) -> DropDead:
        return DropDead(self.players, self.standings.after_turn(points), _FRESH_TURN, self.turns_played + 1, points)
