"""The Drop Dead table, as the page draws it."""

from __future__ import annotations

from dicecup.app.drop_dead import hint, points_needed, remarks, scorepad, story
from dicecup.app.drop_dead.standings import goal, seat_rows
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import die_label, sentences, with_commas
from dicecup.app.kit.words import NOTHING, Text, plural, say, say_as, verbatim
from dicecup.app.seats.speed import SPEED_NAMES
from dicecup.app.store.settings import SPEEDS
from dicecup.app.table import real_dice
from dicecup.app.table.table import Phase
from dicecup.core.moves import POSITIONS
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.rules import DropDead

_KEYS = {"Space": "roll", "Enter": "roll", "a": "auto", "b": "bank", "h": "hint"}


def table_view(table: DropDeadTable) -> wire.DropDeadView:
    state = table.state
    turn_ended = table.shows_ended_turn
    turn = story.turn_steps(table.steps, state.turns_played - 1 if turn_ended else state.turns_played)
    shown = turn[-1][0] if turn_ended else state
    by_hand = table.takes_moves and not table.computer_to_move and not table.auto_rolling
    view: wire.DropDeadView = {
        "screen": "drop-dead",
        "title": story.stage(state if state.finished else shown),
        "subtitle": say("Drop Dead") if state.finished else goal(shown),
        "seats": seat_rows(table, shown.to_move),
        "turn": _turn(table, shown, turn_ended),
        "call": table.call,
        "deadly": {"label": _deadly_faces(state.options), "faces": sorted(state.options.deadly)},
        "dice": _dice(table, story.layout(turn), turn_ended),
        "status": _status(table, turn, turn_ended),
        "roll": _roll(table, by_hand),
        "aside": real_dice.undo_control(table, table.keypad) if table.keypad else _auto_roll(table, by_hand),
        "tools": [],
        "dealing": table.phase is Phase.THROWING,
        "keys": _KEYS,
    }
    if not state.finished:
        _add_controls(view, table, by_hand)
    return view


def _turn(table: DropDeadTable, shown: DropDead, turn_ended: bool) -> wire.TurnSoFar:
    seat = shown.standings.waiting[0]
    name, computer = table.seats[seat]
    points = table.state.last_points if turn_ended else shown.turn.points
    remark = NOTHING
    if computer and turn_ended:
        says = remarks.BY_CHARACTER[computer]
        remark = says.scored() if points else says.scored_nothing()
    elif computer and not shown.turn.throws:
        remark = remarks.BY_CHARACTER[computer].starting()
    return {
        "name": verbatim(name),
        "emblem": table.emblems[seat],
        "points": points,
        "need": NOTHING if turn_ended else points_needed.in_words(shown),
        "remark": remark,
    }


def _add_controls(view: wire.DropDeadView, table: DropDeadTable, by_hand: bool) -> None:
    state = table.state
    view["awake"] = table.device.overlay.table_in_view and bool(table.auto_rolling or table.computer_to_move)
    view["tools"] = [control("scorepad", say("Scorepad"), lambda: scorepad.show(table), icon="pad"), _chances(table)]
    if not table.keypad:
        view["tools"].append(_speed(table))
    if table.phase is Phase.HANDING_OVER:
        view["unseen"] = [table.mash_control()]
        view["roll"].look["while_disabled"] = view["aside"].look["while_disabled"] = "mash"
        view["keys"] = {"Space": "mash", "Enter": "mash", "a": "auto" if table.auto_rolling else "mash"}
    if state.options.banking:
        can_bank = by_hand and state.can_bank
        label = say("Bank {points}", points=state.turn.points)
        # Translators: a verb: to stop, and keep the turn's points.
        view["bank"] = control("bank", label, only_if(can_bank, table.bank), once=True, text=say("Bank"), icon="bank")
        ask = only_if(can_bank, table.toggle_hint)
        # Translators: a small button that asks for the best move.
        view["tools"].append(control("hint", say("Hint"), ask, icon="hint", pressed=table.hint_shown))


def _roll(table: DropDeadTable, by_hand: bool) -> Control:
    live = table.state.turn.live
    return control(
        "roll",
        plural("Roll, {n} die", "Roll, {n} dice", live),
        only_if(by_hand, table.roll),
        once=True,
        # Translators: the main button, which throws the dice.
        text=say("Roll"),
        detail=plural("{n} die", "{n} dice", live),
        tone="primary",
        guards_double_tap=table.state.options.banking == "stake",
    )


def _auto_roll(table: DropDeadTable, by_hand: bool) -> Control:
    on = table.auto_rolling
    can_stop = on and not table.device.overlay.paused and not table.state.finished
    switch = only_if(can_stop or by_hand, table.toggle_auto_roll)
    # Translators: a small button that throws until the turn is over.
    auto = control("auto", say("Auto-roll"), switch, icon="stop" if on else "auto", pressed=on)
    if table.state.options.banking != "stake":
        # Translators: under "Auto-roll", on the button that throws until the turn is over.
        auto.look["detail"] = say("whole turn")
        auto.look["text"], auto.label = auto.label, with_commas(auto.label, auto.look["detail"])
    return auto


def _chances(table: DropDeadTable) -> Control:
    shown = table.device.settings.chances
    # Translators: a small button that shows each player's chance of winning.
    return control("chances", say("Chances"), lambda: shown.choose(not shown.value), icon="chart", pressed=shown.value)


def _speed(table: DropDeadTable) -> Control:
    speed = table.device.settings.speed
    following = SPEEDS[(SPEEDS.index(speed.value) + 1) % len(SPEEDS)]
    name = SPEED_NAMES[speed.value]()
    return control("speed", say("Speed: {speed}", speed=name), lambda: speed.choose(following), text=name, icon="speed")


def _dice(table: DropDeadTable, layout: story.Layout, turn_ended: bool) -> list[wire.DropDeadDie]:
    faces = layout.faces
    if table.keypad and not turn_ended:
        faces = faces | table.keypad.faces_by_position(layout.live)
    dice: list[wire.DropDeadDie] = []
    for position in POSITIONS:
        face, dead = faces.get(position, 0), position in layout.dead
        label = with_commas(die_label(position, face), say_as("a die", "dead") if dead else None)
        place = (layout.live + layout.dead).index(position) + 1
        dice.append({"id": f"die-{position}", "label": label, "face": face, "dead": dead, "shift": place - position})
    return dice


def _status(table: DropDeadTable, turn: list[story.Step], turn_ended: bool) -> wire.Status:
    state = table.state
    if state.finished:
        return {"text": NOTHING}
    if turn_ended:
        detail = sentences(story.knockouts_and_ties(turn[-1][0], state), story.who_is_next(state))
        return {"text": story.outcome(*turn[-1]), "detail": detail}
    if table.hint_shown:
        return hint.advice(state)
    status: wire.Status = {"text": _deadly_faces(state.options)}
    if turn:
        status["text"] = story.outcome(*turn[-1])
    elif table.steps:
        status["text"] = story.knockouts_and_ties(table.steps[-1][0], state) or status["text"]
    if table.device.settings.chances.value:
        status["detail"] = hint.next_throw(state)
    return status


def _deadly_faces(options: Options) -> Text:
    # Translators: the rule, as in “4s drop dead”: dice that show this face die.
    return say("{face}s drop dead", face=options.poison) if options.poison else say("2s and 5s drop dead")
