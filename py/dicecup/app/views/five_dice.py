"""The Five Dice table."""

from __future__ import annotations

from functools import partial

from dicecup.app.actions import five_dice as actions
from dicecup.app.actions import real_dice
from dicecup.app.actions.five_dice import Table
from dicecup.app.controls import Control, control, only_if
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views.keypad import keypad, typed_faces
from dicecup.app.views.titles import kind_of_game, stage
from dicecup.app.views.words import count
from dicecup.core.moves import POSITIONS, Score
from dicecup.five_dice.rules import THROWS
from dicecup.five_dice.scoring import BONUS, BONUS_AT, BOX_NAMES

_KEYS = {"Space": "roll", "Enter": "roll", "u": "undo", "h": "hint"} | {str(p): f"die-{p}" for p in POSITIONS}


def table(app: App, session: Table) -> Json:
    state = session.state
    live = not (app.paused or session.waiting or state.finished)
    typing = session.real_dice and not state.finished and (session.entry is not None or not state.dice)
    status, advised = _status(session), set[str]()
    if session.hint_shown and app.coach and state.dice:
        from dicecup.app.views.hint import hint

        status, advised = hint(app.coach, state)
    ask_coach = only_if(live and state.dice and not typing, lambda: actions.hint(app, session))
    view: Json = {
        "screen": "five-dice",
        "title": stage(state),
        "subtitle": kind_of_game(session.details),
        "total": state.total,
        "best": f"Best {app.tally.best if app.tally.ranked else '–'}",
        "boxes": _boxes(app, session, live and not typing, advised),
        "bonus": _bonus(session),
        "dice": _dice(app, session, live, typing, advised),
        "status": status,
        "roll": _roll(app, session, live),
        "undo": _undo(app, session),
        "hint": control("hint", "Hint", ask_coach, icon="hint", pressed=session.hint_shown),
        "dealing": session.waiting and not state.finished,
        "keys": _KEYS,
    }
    if typing:
        view |= keypad(app, session, live, partial(actions.throw, app, session))
        view["status"] = {"text": "Throw your dice, and tap each face"}
    if state.finished:
        from dicecup.app.views.result import five_dice_result

        view |= five_dice_result(app, session)
    return view


def _boxes(app: App, session: Table, live: bool, advised: set[str]) -> list[Control]:
    filled, previews = session.state.boxes, session.state.previews
    most = max(previews.values(), default=0)
    boxes = []
    for box, name in BOX_NAMES.items():
        points = filled.get(box, previews.get(box))
        if points is None:
            look, label = "open", f"{name}, open"
        else:
            look = "filled" if box in filled else "zero" if not points else "best" if points == most else "scores"
            label = f"{name} {count(points, 'point')}" + {"filled": ", filled", "best": ", the most"}.get(look, "")
        write = only_if(live and box in previews, partial(actions.score, app, session, box))
        box_id = f"box-{box}"
        boxes.append(
            control(box_id, label, write, once=True, text=name, points=points, state=look, advised=box_id in advised)
        )
    return boxes


def _bonus(session: Table) -> Json:
    state = session.state
    return {
        "label": f"Bonus of {BONUS}: "
        + ("earned" if state.bonus else f"{state.upper} of the {BONUS_AT} points needed"),
        "text": f"Bonus +{BONUS}",
        "progress": f"{state.upper}/{BONUS_AT}",
        "share": min(1, state.upper / BONUS_AT),
        "earned": state.bonus > 0,
    }


def _dice(app: App, session: Table, live: bool, typing: bool, advised: set[str]) -> list[Control]:
    state = session.state
    faces = dict(zip(POSITIONS, state.dice, strict=False))
    if typing:
        faces |= typed_faces(session, state.next_throw().positions)
    dice = []
    for position in POSITIONS:
        face, die_id = faces.get(position, 0), f"die-{position}"
        hold = only_if(live and state.can_hold and not typing, partial(actions.toggle_hold, app, session, position))
        held = state.can_hold and position in state.held
        tag = "HELD" if held else "HOLD" if die_id in advised else ""
        label = f"Die {position}" + (f" showing {face}" if face else "") + (f", {tag.lower()}" if tag else "")
        dice.append(control(die_id, label, hold, face=face, pressed=held, tag=tag, advised=die_id in advised))
    return dice


def _roll(app: App, session: Table, live: bool) -> Control:
    left = THROWS - session.state.throws
    throw = partial(real_dice.open_entry if session.real_dice else actions.roll, app, session)
    allowed = only_if(live and session.state.can_roll, throw)
    label = f"Roll, {left} left of {THROWS} throws"
    return control("roll", label, allowed, once=True, text="Roll", detail=f"{left} left", settles=not session.real_dice)


def _undo(app: App, session: Table) -> Control:
    if session.real_dice:
        allowed, undo = real_dice.can_take_back(session), partial(real_dice.take_back, app, session)
    else:
        allowed, undo = actions.can_undo(session), partial(actions.undo, app, session)
    return control(
        "undo", "Undo", only_if(allowed and not (app.paused or session.waiting), undo), once=True, icon="undo"
    )


def _status(session: Table) -> Json:
    state, last = session.state, session.last_move
    if isinstance(last, Score):
        return {"text": f"{BOX_NAMES[last.box]}: {count(state.boxes[last.box], 'point')}"}
    if not state.dice:
        return {"text": "Roll to begin"}
    if state.throws == THROWS:
        return {"text": "Choose a box" if any(state.previews.values()) else "Nothing fits: choose a box for a zero"}
    if not state.can_roll:
        return {"text": "All held: choose a box, or release a die"}
    return {"text": "Tap dice to hold them, or choose a box"}
