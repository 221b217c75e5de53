"""A turn with a score card, as the page draws it."""

from __future__ import annotations

from functools import partial

from dicecup.app.card import aloud, legend, questions, score_card
from dicecup.app.card.coaching import CardCoaching
from dicecup.app.card.status import status
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.formats import UNKNOWN, die_label, with_commas
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, say_as
from dicecup.app.table.table import Phase
from dicecup.cards.scorecard import THROWS, Scorecard
from dicecup.core.moves import POSITIONS
from dicecup.progress.game_tally import Best

_KEYS = {"Space": "roll", "Enter": "roll", "u": "undo", "h": "hint"} | {str(p): f"die-{p}" for p in POSITIONS}


def card_view(table: AnyCardTable, coaching: CardCoaching, best: Best, roll: Action) -> wire.CardView:
    state = table.in_front
    choosing = table.takes_taps and not table.is_typing
    ask_coach = only_if(choosing and state.dice, lambda: coaching.toggle_hint(table))
    explain = partial(_show_legend, table)
    return {
        "title": table.stage(),
        "subtitle": table.name(),
        "total": state.total,
        # Translators: the player's record, in very little room under the total.
        "best": say("Best {score}", score=number(best.score) if best.game else UNKNOWN),
        "boxes": score_card.boxes(table, state, choosing),
        "bonus": score_card.bonus(state),
        "about": control("about-boxes", say("What the boxes mean"), explain, icon="help"),
        "dice": dice_controls(table, state, choosing),
        "status": status(table),
        "roll": _roll(table, roll),
        "undo": _undo(table),
        "hint": control("hint", say("Hint"), ask_coach, icon="hint", pressed=table.hint_shown),
        "dealing": table.phase is Phase.THROWING,
        "keys": _KEYS,
    }


def _show_legend(table: AnyCardTable) -> None:
    legend.show(table.device, table.turn.card, table.box_name)


def dice_controls(table: AnyCardTable, state: Scorecard, choosing: bool) -> list[Control]:
    faces = dict(zip(POSITIONS, state.dice, strict=False))
    if table.keypad and table.is_typing:
        faces |= table.keypad.faces_by_position(state.next_throw().positions)
    dice = []
    for position in POSITIONS:
        face, die_id = faces.get(position, 0), f"die-{position}"
        held = state.can_hold and position in state.held
        tag = spoken_tag = NOTHING
        if held:
            # Translators: a tag under a die, in about 6 letters.
            tag, spoken_tag = say("HELD"), say_as("a die", "held")
        hold = only_if(choosing and state.can_hold, partial(table.toggle_hold, position))
        label = with_commas(die_label(position, face), spoken_tag)
        dice.append(control(die_id, label, hold, face=face, pressed=held, tag=tag))
    return dice


def _roll(table: AnyCardTable, roll: Action) -> Control:
    state, keypad = table.turn, table.keypad
    left = THROWS - state.throws
    throw = (lambda: keypad.open(state.next_throw())) if keypad else roll
    return control(
        "roll",
        plural("Roll, {n} left of {throws} throws", "Roll, {n} left of {throws} throws", left, throws=THROWS),
        only_if(table.takes_taps and state.can_roll, throw),
        once=True,
        text=say("Roll"),
        # Translators: under Roll, the throws left in this turn.
        detail=plural("{n} left", "{n} left", left),
        tone="primary",
        guards_double_tap=True,
    )


def _undo(table: AnyCardTable) -> Control:
    undo = only_if(table.can_undo_box, table.undo_box)
    # Translators: a small button.
    return control("undo", say("Undo"), undo, once=True, icon="undo", advised=bool(table.wasted_throws_warning))


def add_answer(view: wire.CardView, table: AnyCardTable) -> None:
    """Lets the player ask about the table. What a box means takes the status line."""
    ask = Control("ask", say("Explain a box"), lambda part: questions.ask(table, part), {})
    view.setdefault("unseen", []).extend([ask, *_repeats(table, view["bonus"]["label"])])
    view["keys"] = view["keys"] | {"d": "say-dice", "t": "say-totals", "o": "say-open"}
    has_other_news = table.hint_shown or (table.keypad and table.keypad.note)
    if table.asked_about and table.asked_about[1] is table.in_front and not has_other_news:
        words, detail = questions.answer(*table.asked_about, table.box_name)
        view["status"] = {"text": words, "detail": detail}


def _repeats(table: AnyCardTable, bonus: Text) -> list[Control]:
    """For screen readers, whose users cannot glance at the table."""
    card, names, announce = table.in_front, [seat.name for seat in table.seats], table.device.page.announce
    return [
        control("say-dice", say("Dice"), lambda: announce(aloud.throw(card, table.box_name))),
        control("say-totals", say("Total"), lambda: announce(aloud.totals(card, names, table.state.totals, bonus))),
        control("say-open", say("Score card"), lambda: announce(aloud.open_boxes(card, table.box_name))),
    ]
