"""Drop Dead with real dice: a throw is entered by its faces or by how many dice died, or a turn by its total."""

from __future__ import annotations

from functools import partial

from dicecup.app.drop_dead import hint, story
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import sentences
from dicecup.app.kit.refusals import explain
from dicecup.app.kit.words import Text, number, plural, say
from dicecup.app.table import real_dice
from dicecup.app.table.keypads import Keypad
from dicecup.app.table.table import Phase
from dicecup.core.errors import IllegalMove
from dicecup.core.moves import POSITIONS, Bank, DeadThrow, Move, Roll, WholeTurn

_DOUBLE_TAP_MS = 400


def add_to(view: wire.DropDeadView, table: DropDeadTable, keypad: Keypad) -> None:
    """Changes the parts of the table that differ with real dice."""
    if _takes_a_total(table, keypad):
        _add_digit_keys(view, table, keypad)
    else:
        real_dice.add_face_keys(view, table, keypad, partial(_enter_faces, table, keypad), table.state.options.deadly)
        view["keypad"] += [*_dead_keys(table, keypad), _switch(table, keypad)]
    view["aside"] = real_dice.undo_control(table, keypad)
    if table.state.options.banking:
        view["bank"] = _bank_control(table, keypad)
        view["keys"] |= {"b": "bank", "h": "hint"}
    if not table.hint_shown or keypad.typed:  # the Hint knows nothing of a throw that is not entered yet
        view["status"] = _status(table, keypad)
    real_dice.add_note_and_redo(view, table, keypad)
    real_dice.keep_awake(view, table)


def _takes_a_total(table: DropDeadTable, keypad: Keypad) -> bool:
    return keypad.by_totals and not _computer_decides(table)


def _computer_decides(table: DropDeadTable) -> bool:
    """Whether a computer is to move under banking. Each of its throws must then be entered, for it to decide."""
    return bool(table.computer_to_move and table.state.options.banking)


def _status(table: DropDeadTable, keypad: Keypad) -> wire.Status:
    prompt = _prompt(table, keypad)
    upsets = story.knockouts_and_ties(table.steps[-1][0], table.state) if table.steps else None
    if table.device.settings.chances.value and not upsets:
        return {"text": prompt, "detail": hint.next_throw(table.state)}
    if not table.steps:
        return {"text": prompt}
    return {"text": story.outcome(*table.steps[-1]), "detail": sentences(upsets, prompt)}


def _prompt(table: DropDeadTable, keypad: Keypad) -> Text:
    name, live = story.name_to_move(table.state), table.state.turn.live
    if _takes_a_total(table, keypad):
        if table.computer_to_move:
            return say("Throw a turn for the computer, and type its total.")
        return say("{name}: play your turn, and type its total.", name=name)
    if len(keypad.typed) == live:
        # Translators: Enter is a key on the screen.
        return say("Tap Enter to count this throw.")
    if table.computer_to_move:
        return plural("Throw {n} die for the computer.", "Throw {n} dice for the computer.", live)
    if table.state.standings.round == 1:
        return say("{name}: throw, then tap how many died, or each face and Enter.", name=name)
    return plural("{name}: throw {n} die.", "{name}: throw {n} dice.", live, name=name)


# Keys.


def _dead_keys(table: DropDeadTable, keypad: Keypad) -> list[Control]:
    return [
        control(
            f"dead-{dice}",
            plural("{n} dead die", "{n} dead dice", dice),
            only_if(table.takes_moves and dice <= table.state.turn.live, partial(_enter_dead, table, keypad, dice)),
            once=True,
            text=number(dice),
            # Translators: on a small key, under a number of dice.
            detail=plural("dead", "dead", dice),
            state="dead",
        )
        for dice in POSITIONS
    ]


def _switch(table: DropDeadTable, keypad: Keypad) -> Control:
    def switch() -> None:
        if not _count_typed_throw(table, keypad):
            return
        keypad.clear()
        keypad.by_totals = not keypad.by_totals
        keypad.save()
        table.device.page.announce(_prompt(table, keypad))

    action = only_if(table.takes_moves and not _computer_decides(table), switch)
    if _takes_a_total(table, keypad):
        return control("entry", say("Dice: enter each throw"), action, icon="die", detail=say("Dice"), state="switch")
    label = say("Total: enter only each turn’s total")
    return control("entry", label, action, icon="pad", detail=say("Total"), state="switch")


def _add_digit_keys(view: wire.DropDeadView, table: DropDeadTable, keypad: Keypad) -> None:
    def key(digit: int) -> Control:
        action = only_if(table.takes_moves, partial(keypad.type_digit, digit))
        return control(f"digit-{digit}", number(digit), action, text=number(digit), state="digit")

    points = int(keypad.total or 0)
    view["keypad"] = [*map(key, (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)), _switch(table, keypad)]
    view["keys"] = real_dice.KEYS | {str(digit): f"digit-{digit}" for digit in range(10)}
    view["roll"] = control(
        "roll",
        plural("Roll: Enter a turn of {n} point", "Roll: Enter a turn of {n} points", points),
        only_if(table.takes_moves, partial(_enter_total, table, keypad)),
        once=True,
        # Translators: a key that confirms what was typed.
        text=say("Enter"),
        detail=plural("{n} point", "{n} points", points) if keypad.total else say("the total"),
        tone="primary" if keypad.total else "plain",
        guards_double_tap=True,
    )
    if keypad.total:
        view["turn"]["points"] = points


def _bank_control(table: DropDeadTable, keypad: Keypad) -> Control:
    """The Bank button. It counts a throw that is fully typed, whether or not Enter was pressed."""
    state = table.state
    is_whole = len(keypad.typed) == state.turn.live
    if is_whole:
        state = state.after(Roll(tuple(keypad.typed)))
    half_typed = keypad.total or (keypad.typed and not is_whole)
    allowed = table.takes_moves and state.can_bank and not table.computer_to_move and not half_typed

    def bank() -> None:
        if is_whole:
            _enter_faces(table, keypad)
        _enter(table, Bank())

    # Translators: a button: stop, and keep these points.
    label = say("Bank {points}", points=state.turn.points)
    return control("bank", label, only_if(allowed, bank), once=True, text=say("Bank"), icon="bank")


# Entering.


def _enter_faces(table: DropDeadTable, keypad: Keypad) -> None:
    keypad.deal(table.state.next_throw(), partial(_enter, table))


def _enter_dead(table: DropDeadTable, keypad: Keypad, dice: int) -> None:
    now = table.device.page.now
    if 0 <= now - keypad.entered_at < _DOUBLE_TAP_MS:  # nobody throws again that fast
        return
    turn = table.state.turns_played
    if not table.state.options.deadly.isdisjoint(keypad.typed):  # these dead dice may be the ones that were typed
        _ask_to_finish_entry(keypad)
    elif _count_typed_throw(table, keypad):
        keypad.entered_at = now
        if table.state.turns_played == turn:  # or a computer has banked, and has no next throw
            _enter(table, DeadThrow(dice))


def _count_typed_throw(table: DropDeadTable, keypad: Keypad) -> bool:
    """Before another key acts: a fully typed throw counts. False if anything else is typed, which then stays."""
    if len(keypad.typed) == table.state.turn.live:
        _enter_faces(table, keypad)
    elif keypad.has_entry:
        _ask_to_finish_entry(keypad)
    return not keypad.has_entry


def _ask_to_finish_entry(keypad: Keypad) -> None:
    # Translators: Enter and Undo are keys on the screen.
    keypad.tell(say("Finish this entry and tap Enter, or take it back with Undo."))


def _enter_total(table: DropDeadTable, keypad: Keypad) -> None:
    if not keypad.total:
        keypad.tell(say("Type the turn’s total first, or 0 if it scored nothing."))
        return
    move = WholeTurn(int(keypad.total))
    try:
        table.state.after(move)
    except IllegalMove as error:
        keypad.tell(explain(error))
    else:
        _enter(table, move)


def _enter(table: DropDeadTable, move: Move) -> None:
    """Play the move and any computer's bank with no pause, since faces tapped in a pause would be lost."""
    table.move(move)
    if table.computer_banks:
        table.move(Bank())
    if table.phase is Phase.HANDING_OVER:
        table.finish_hand_over()
        if isinstance(table.last_move, WholeTurn):
            table.device.page.sound("score" if table.state.last_points else "zero")
        elif not isinstance(table.last_move, Bank):  # which has sounded already
            table.device.page.cue({"type": "moment", "name": "dropped-dead"})
