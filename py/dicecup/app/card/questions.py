"""Asking what a box means, without scoring it. The answer takes the status line until the next move."""

from __future__ import annotations

from dicecup.app.card import boxes, joker
from dicecup.app.card.bonus import bonus_in_reach
from dicecup.app.card.names import BoxName
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit.formats import as_sentence
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.cards.card import BONUS_AT
from dicecup.cards.scorecard import Scorecard

_BONUS = "bonus"


def ask(table: AnyCardTable, control_id: str) -> None:
    part = control_id.removeprefix("box-")
    if part not in (*table.in_front.card.boxes, _BONUS):
        return
    table.asked_about, table.hint_shown = (part, table.in_front), False
    table.device.overlay.make_way()
    words, detail = answer(part, table.in_front, table.box_name)
    table.device.page.announce(as_sentence(words), detail)


def answer(part: str, state: Scorecard, box_name: BoxName) -> tuple[Text, Text]:
    if state.joker and part in state.open_boxes:
        return joker.explained(state.joker, box_name)
    if part != _BONUS:
        needs = boxes.meaning(state.card, part).needs()
        # Translators: a box, then what it needs: “Long run: Any five faces in a row”.
        return say("{box}: {needs}", box=box_name(part), needs=needs), boxes.what_it_pays(state.card, part)
    rule = say("{needed} in Ones to Sixes earns {bonus} more", needed=BONUS_AT, bonus=state.card.upper_bonus)
    if state.bonus:
        return rule, NOTHING
    if not bonus_in_reach(state):
        return rule, say("Your open boxes can no longer make that many.")
    # Translators: the figure is the +3 or −4 beside Bonus on the card.
    return rule, say("Three of each face is the pace. The figure is your lead on it.")
