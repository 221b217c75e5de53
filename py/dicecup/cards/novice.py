"""A new player's rules of thumb. They make the weakest computer, and the mistakes in a newcomer's drills."""

from __future__ import annotations

from dicecup.cards.card import CLASSIC, NORDIC, SIMPLE, UPPER_BOXES
from dicecup.cards.coach import positions_to_hold
from dicecup.cards.scorecard import Scorecard
from dicecup.core.chance import SeededDice
from dicecup.core.moves import FACES, Faces, Hold, Roll, Score

_MADE_BOXES = ("five_alike", "long_run", "full_house", "short_run")
_RUNS_OF_FOUR = ({2, 3, 4, 5}, {3, 4, 5, 6}, {1, 2, 3, 4})


def novices_move(state: Scorecard) -> Hold | Score:
    """Stop for any made box, hold what looks most promising, and take the most points."""
    points = state.previews
    keep = _promising_dice(state)
    has_made_a_box = any(points.get(box) for box in _MADE_BOXES)
    if state.card == CLASSIC and points.get("four_alike") and state.throws > 1:
        has_made_a_box = True  # content with four of a kind, though this card pays most for the fifth
    if has_made_a_box or not state.can_hold or len(keep) == len(state.dice):
        return Score(_likeliest_box(state))
    return Hold(positions_to_hold(state, keep))


def _likeliest_box(state: Scorecard) -> str:
    """The most points, though on the Nordic card everyone is taught to put three of a face towards the bonus."""
    points = state.previews
    if state.card == NORDIC and not points.get("full_house"):
        for face, box in zip(FACES, UPPER_BOXES, strict=True):
            if state.dice.count(face) in (3, 4) and box in points:
                return box
    return max(points, key=points.__getitem__)


def _promising_dice(state: Scorecard) -> Faces:
    dice = state.dice
    repeated = tuple(face for face in dice if dice.count(face) > 1)
    if "full_house" in state.open_boxes and len(repeated) == 4:
        return repeated
    if state.card == NORDIC:
        return _promising_nordic_dice(state)
    if "short_run" in state.open_boxes and len(repeated) <= 2 and max(repeated, default=0) < 5:
        return max((tuple(sorted(run.intersection(dice))) for run in _RUNS_OF_FOUR), key=len)
    commonest = max(dice, key=lambda face: (dice.count(face), face))
    return (commonest,) * dice.count(commonest)


def _promising_nordic_dice(state: Scorecard) -> Faces:
    """Its runs need five faces, so only four of them tempt. Otherwise the face that still has a box comes first."""
    dice, open_boxes = state.dice, state.open_boxes
    for box, run in ("long_run", {2, 3, 4, 5, 6}), ("short_run", {1, 2, 3, 4, 5}):
        if box in open_boxes and len(run.intersection(dice)) == 4:
            return tuple(run.intersection(dice))
    commonest = max(dice, key=lambda face: (dice.count(face) + (state.scores[face - 1] is None), face))
    return (commonest,) * dice.count(commonest)


def novices_game(seed: str) -> list[str]:
    """The moves of a whole game on the simple card."""
    dice, state, moves = SeededDice(seed), Scorecard.empty(SIMPLE), []
    while not state.finished:
        roll = Roll(dice.faces(state.next_throw()))
        state = state.after(roll)
        move = novices_move(state)
        state = state.after(move)
        moves += [str(roll), str(move)]
    return moves
