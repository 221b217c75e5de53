"""The Five Dice table, as the page draws it."""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.names import box_name, sort_of_game
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import UNKNOWN, die_label, with_commas
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, say_as
from dicecup.app.table.table import Phase
from dicecup.core.moves import POSITIONS, Score
from dicecup.five_dice.rules import THROWS, FiveDice
from dicecup.five_dice.scoring import BONUS, BONUS_AT, BOXES

_KEYS = {"Space": "roll", "Enter": "roll", "u": "undo", "h": "hint"} | {str(p): f"die-{p}" for p in POSITIONS}


def table_view(table: FiveDiceTable, coaching: Coaching) -> wire.FiveDiceView:
    state, tally = table.state, table.device.history.tally
    choosing = table.takes_moves and not table.is_typing
    ask_coach = only_if(choosing and state.dice, lambda: coaching.toggle_hint(table))
    view: wire.FiveDiceView = {
        "screen": "five-dice",
        "title": table.stage(),
        "subtitle": sort_of_game(table.details),
        "total": state.total,
        "best": say("Best {score}", score=number(tally.best) if tally.ranked else UNKNOWN),
        "boxes": _boxes(table, choosing),
        "bonus": _bonus(state),
        "dice": _dice(table, choosing),
        "status": {"text": _prompt(table)},
        "roll": _roll(table),
        "undo": _undo(table),
        "hint": control("hint", say("Hint"), ask_coach, icon="hint", pressed=table.hint_shown),
        "dealing": table.phase is Phase.THROWING,
        "keys": _KEYS,
    }
    return view


def _boxes(table: FiveDiceTable, choosing: bool) -> list[Control]:
    filled, previews = table.state.boxes, table.state.previews
    most = max(previews.values(), default=0)
    boxes = []
    for box in BOXES:
        name, points, box_id = box_name(box), filled.get(box, previews.get(box)), f"box-{box}"
        look, label = _box_look(name, points, is_filled=box in filled, most=most)
        write = only_if(choosing and box in previews, partial(table.score, box))
        boxes.append(control(box_id, label, write, once=True, text=name, points=points, state=look))
    return boxes


def _box_look(name: Text, points: int | None, *, is_filled: bool, most: int) -> tuple[str, Text]:
    """Its state for the styles, and the same in words."""
    if points is None:
        return "open", say("{box}, open", box=name)
    if is_filled:
        return "filled", plural("{box} {n} point, filled", "{box} {n} points, filled", points, box=name)
    if points == most > 0:
        return "best", plural("{box} {n} point, the most", "{box} {n} points, the most", points, box=name)
    return "scores" if points else "zero", plural("{box} {n} point", "{box} {n} points", points, box=name)


def _bonus(state: FiveDice) -> wire.Bonus:
    if state.bonus:
        label = say("Bonus of {bonus}: earned", bonus=BONUS)
    else:
        label = say(
            "Bonus of {bonus}: {upper} of the {needed} points needed", bonus=BONUS, upper=state.upper, needed=BONUS_AT
        )
    return {
        "label": label,
        "text": say("Bonus +{points}", points=BONUS),
        "progress": say("{upper}/{needed}", upper=state.upper, needed=BONUS_AT),
        "share": min(1, state.upper / BONUS_AT),
        "earned": state.bonus > 0,
    }


def _dice(table: FiveDiceTable, choosing: bool) -> list[Control]:
    state = table.state
    faces = dict(zip(POSITIONS, state.dice, strict=False))
    if table.keypad and table.is_typing:
        faces |= table.keypad.faces_by_position(state.next_throw().positions)
    dice = []
    for position in POSITIONS:
        face, die_id = faces.get(position, 0), f"die-{position}"
        held = state.can_hold and position in state.held
        tag = spoken_tag = NOTHING
        if held:
            tag, spoken_tag = say("HELD"), say_as("a die", "held")
        hold = only_if(choosing and state.can_hold, partial(table.toggle_hold, position))
        label = with_commas(die_label(position, face), spoken_tag)
        dice.append(control(die_id, label, hold, face=face, pressed=held, tag=tag))
    return dice


def _roll(table: FiveDiceTable) -> Control:
    state, keypad = table.state, table.keypad
    left = THROWS - state.throws
    throw = (lambda: keypad.open(state.next_throw())) if keypad else table.roll
    return control(
        "roll",
        plural("Roll, {n} left of {throws} throws", "Roll, {n} left of {throws} throws", left, throws=THROWS),
        only_if(table.takes_moves and state.can_roll, throw),
        once=True,
        text=say("Roll"),
        # Translators: under Roll, the throws left in this turn.
        detail=plural("{n} left", "{n} left", left),
        tone="primary",
        guards_double_tap=True,
    )


def _undo(table: FiveDiceTable) -> Control:
    return control("undo", say("Undo"), only_if(table.can_undo_box, table.undo_box), once=True, icon="undo")


def _prompt(table: FiveDiceTable) -> Text:
    state, last = table.state, table.last_move
    if isinstance(last, Score):
        return plural("{box}: {n} point", "{box}: {n} points", state.boxes[last.box], box=box_name(last.box))
    if not state.dice:
        return say("Roll to begin")
    if state.throws == THROWS:
        return say("Choose a box") if any(state.previews.values()) else say("Nothing fits: choose a box for a zero")
    if not state.can_roll:
        return say("All held: choose a box, or release a die")
    return say("Tap dice to hold them, or choose a box")
