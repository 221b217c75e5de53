"""The status line: what to do next."""

from __future__ import annotations

from dicecup.app.card import joker
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit import wire
from dicecup.app.kit.words import Text, say
from dicecup.cards.scorecard import THROWS


def status(table: AnyCardTable) -> wire.Status:
    if table.turn.joker:
        rule, why = joker.explained(table.turn.joker, table.box_name)
        return {"text": rule, "detail": why}
    prompt, warning = _prompt(table), table.wasted_throws_warning
    return {"text": prompt, "detail": warning} if warning else {"text": prompt}


def _prompt(table: AnyCardTable) -> Text:
    if table.last_scored:
        _, box, after = table.last_scored
        return table.score_in_words(box, after.boxes[box])
    state = table.turn
    if not state.dice:
        return say("Roll to begin")
    if state.throws == THROWS:
        return say("Choose a box") if any(state.previews.values()) else say("Nothing fits: choose a box for a zero")
    if not state.can_roll:
        return say("All held: choose a box, or release a die")
    return say("Tap dice to hold them, or choose a box")
