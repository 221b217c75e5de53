"""Looking back on a game: each player's luck, and a grade for each choice between rolling and banking."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicecup.core.grades import Grade, grade_of_a_loss
from dicecup.core.moves import Bank, Move, WholeTurn
from dicecup.core.replay import steps
from dicecup.drop_dead.bots import Advice, advise
from dicecup.drop_dead.certain import banking_wins
from dicecup.drop_dead.odds import RollOrBank
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.sharp import play_to_win

_TIE = 1e-6


class Decision(NamedTuple):
    move: int
    """Its number in the record."""
    state: DropDead
    """The position faced."""
    played: RollOrBank
    advice: Advice
    """What the Hint would have said."""
    lost: float
    """Points given up on average. Where the game itself hung on the choice, points are no measure, and this is 0."""
    grade: Grade
    suits_standings: bool = False
    """It gives up points on average, but is the better way to win from there."""

    @property
    def seat(self) -> int:
        return self.state.standings.waiting[0]


def decisions(start: DropDead, moves: Iterable[str]) -> Iterator[Decision]:
    """Every decision to roll or bank, graded. A turn that was entered only as its total has none."""
    for number, (before, move, _) in enumerate(steps(start, moves), 1):
        if played := _choice_made(before, move):
            advice = advise(before)
            yield Decision(number, before, played, advice, *_verdict(before, played, advice))


def has_decisions(game: Iterable[tuple[DropDead, Move, DropDead]]) -> bool:
    return any(_choice_made(before, move) for before, move, _ in game)


def _choice_made(state: DropDead, move: Move) -> RollOrBank | None:
    played: RollOrBank = "bank" if isinstance(move, Bank) else "roll"
    return played if not isinstance(move, WholeTurn) and _mattered(state, played) else None


def _mattered(state: DropDead, played: RollOrBank) -> bool:
    """Whether the move was a real decision. Rolling with nothing at stake is not, nor is any move in a won game."""
    if not state.can_bank:
        return False
    if state.options.banking == "stake":
        return not banking_wins(state.standings, 0)
    return played == "bank" and not banking_wins(state.standings, state.turn.points)


def _verdict(state: DropDead, played: RollOrBank, advice: Advice) -> tuple[float, Grade, bool]:
    if played == advice.move:
        return 0.0, "best", False
    if advice.reason in ("banking_wins", "banking_loses"):
        return 0.0, "blunder", False
    lost = abs(advice.if_rolling - advice.points)
    if lost < _TIE:
        return 0.0, "best", False
    if state.options.banking == "stake" and played == play_to_win(state):
        return lost, "good", True
    return lost, grade_of_a_loss(lost), False
