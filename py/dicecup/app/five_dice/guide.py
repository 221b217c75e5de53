"""In a player's first game the status line teaches, a line at a time."""

from __future__ import annotations

from dicecup.app.card.bonus import bonus_in_reach
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.cards.card import SIMPLE, UPPER_BOXES
from dicecup.cards.scorecard import THROWS
from dicecup.core.moves import Score
from dicecup.core.record import FIVE_DICE
from dicecup.five_dice.rules import FiveDice


def add_to(view: wire.FiveDiceView, table: FiveDiceTable) -> None:
    status = view["status"]
    if "detail" in status or not _is_first_game(table):
        return
    if table.state.turns_played == 0 and table.state.dice:
        if step := _first_turn(table.state):
            status["text"], status["detail"] = step
    elif lesson := _lesson(table):
        status["detail"] = lesson


def _is_first_game(table: FiveDiceTable) -> bool:
    history = table.device.history
    return (
        history.is_counted
        and not history.tally.of(FIVE_DICE).recent
        and not (table.keypad or table.details.mode == "coached")
    )


def _first_turn(state: FiveDice) -> tuple[Text, Text] | None:
    if state.throws == THROWS:
        return say("Now tap a box on the card"), say("Each shows what these dice would score in it.")
    if not state.can_roll:
        return None
    if state.throws > 1:
        return say("One throw left"), say("Change what you hold and roll, or tap a box.")
    if state.held:
        return say("Now roll the others"), say("Held dice stay. Tap one again to release it.")
    return say("Tap the dice that you want to keep"), say("Matching faces and runs score best.")


def _lesson(table: FiveDiceTable) -> Text:
    state, last = table.state, table.last_move
    if isinstance(last, Score):
        if state.turns_played == 1:
            return say("Each box is used once. Roll for your next turn.")
        if _is_early_upper_box(state, last.box):
            return say("Three of each face, Ones to Sixes, earn {bonus} more.", bonus=SIMPLE.upper_bonus)
    elif state.turns_played == 1:
        return say("Press and hold a box to see what it needs.")
    elif state.turns_played == 2 and any(state.previews.values()):
        return say("The outlined box pays most now, but is not always best.")
    return NOTHING


def _is_early_upper_box(state: FiveDice, box: str) -> bool:
    """The second counts too, since the first may have come with another lesson."""
    filled = [each for each in UPPER_BOXES if each in state.boxes]
    return box in filled and len(filled) <= 2 and bonus_in_reach(state)
