"""A coached game: after each move, a quiet tick, or the better move and why."""

from __future__ import annotations

from functools import lru_cache

from dicecup.app.card.coach import why
from dicecup.app.five_dice.names import box_name
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import spaced
from dicecup.app.kit.words import Text, say
from dicecup.cards.coach import Choice, Coach
from dicecup.cards.reasons import Reason, main_reason
from dicecup.cards.review import judge
from dicecup.core.moves import Hold, Score
from dicecup.five_dice.rules import FiveDice


def add_to(view: wire.FiveDiceView, table: FiveDiceTable, coach: Coach) -> None:
    if not table.steps:
        view["status"]["detail"] = say("The coach will comment on each move. This game is not ranked.")
    elif comment := on_last_move(coach, table):
        comment.setdefault("detail", view["status"]["text"])
        view["status"] = comment


def on_last_move(coach: Coach, table: FiveDiceTable) -> wire.Status | None:
    """The comment on the last throw or box. None after a turn's first throw, which follows no decision."""
    moves = [(before, move) for before, move, _ in table.steps if not isinstance(move, Hold)]
    if not moves or not moves[-1][0].dice:
        return None
    before, move = moves[-1]
    correction = _correction(coach, before, move if isinstance(move, Score) else Hold(before.held))
    if correction is None:
        return {"text": say("Best move"), "tick": True}
    best, reason = correction
    return {"text": _better(before, best), "detail": why.reason(reason, best, box_name), "coach": True}


@lru_cache(maxsize=1)
def _correction(coach: Coach, state: FiveDice, made: Hold | Score) -> tuple[Choice, Reason] | None:
    decision = judge(coach, state, made)
    if decision.grade == "best":
        return None
    return decision.best, main_reason(coach, state, decision.best, decision.played)


def _better(state: FiveDice, best: Choice) -> Text:
    """The move that would have been better, with the dice as they were then."""
    dice = spaced(sorted(state.dice))
    if best.box and not state.previews[best.box]:
        # Translators: {dice} is five faces, such as 2 3 4 6 6. To give up a box is to write 0 in it.
        return say("With {dice}, giving up {box} was better", dice=dice, box=box_name(best.box))
    if best.box:
        return say("With {dice}, {box} was better", dice=dice, box=box_name(best.box))
    if best.keep:
        # Translators: {dice} is the five faces thrown, and {keep} those to hold.
        return say("With {dice}, holding {keep} was better", dice=dice, keep=spaced(best.keep))
    return say("With {dice}, throwing all was better", dice=dice)
