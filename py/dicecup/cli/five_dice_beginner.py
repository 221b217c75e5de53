"""A stand-in for a new player, whose mistakes make the first drills and test the coach's reasons."""

from __future__ import annotations

from dicecup.cards.coach import positions_to_hold
from dicecup.core.chance import SeededDice
from dicecup.core.moves import Faces, Hold, Move, Roll, Score
from dicecup.five_dice.rules import FiveDice

_MADE_BOXES = ("five_alike", "long_run", "full_house", "short_run")
_RUNS_OF_FOUR = ({2, 3, 4, 5}, {3, 4, 5, 6}, {1, 2, 3, 4})


def beginners_game(seed: str) -> list[str]:
    """The moves of a whole game played by rules of thumb."""
    dice, state, moves = SeededDice(seed), FiveDice(), []
    while not state.finished:
        roll = Roll(dice.faces(state.next_throw()))
        state = state.after(roll)
        move = _beginners_move(state)
        state = state.after(move)
        moves += [str(roll), str(move)]
    return moves


def _beginners_move(state: FiveDice) -> Move:
    """Stop for any box with fixed points, hold what looks most promising, and take the most points."""
    points = state.previews
    keep = _promising_dice(state)
    has_made_a_box = any(points.get(box) for box in _MADE_BOXES)
    if has_made_a_box or not state.can_hold or len(keep) == len(state.dice):
        return Score(max(points, key=points.__getitem__))
    return Hold(positions_to_hold(state, keep))


def _promising_dice(state: FiveDice) -> Faces:
    dice = state.dice
    repeated = tuple(face for face in dice if dice.count(face) > 1)
    if "full_house" in state.open_boxes and len(repeated) == 4:
        return repeated
    if "short_run" in state.open_boxes and len(repeated) <= 2 and max(repeated, default=0) < 5:
        return max((tuple(sorted(run.intersection(dice))) for run in _RUNS_OF_FOUR), key=len)
    commonest = max(dice, key=lambda face: (dice.count(face), face))
    return (commonest,) * dice.count(commonest)
