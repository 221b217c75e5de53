"""A hint on the table: the best move, why, and the one tap that makes it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

from dicecup.app.card.coach import why
from dicecup.app.card.names import BoxName
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.formats import percent, spaced, with_commas, with_dots
from dicecup.app.kit.words import Text, plural, say, say_as
from dicecup.cards.coach import TIE, Choice, Coach, positions_to_hold
from dicecup.cards.reasons import advice
from dicecup.core.moves import DICE

_advice = lru_cache(maxsize=1)(advice)  # a hint is drawn afresh for every view


def status(coach: Coach, table: AnyCardTable) -> wire.Status:
    state, box_name = table.turn, table.box_name
    best, rival, reason = _advice(coach, state)
    if best.win_chance is None:
        lead = _lead_over(rival, best.expected - rival.expected, box_name) if rival else None
    else:
        # Translators: follows the best move in the turn that decides the game, as in "Hold 3 3 · 42% to win".
        lead = say("{chance} to win", chance=percent(best.win_chance))
    return {
        "text": with_dots(why.move_name(state, best, box_name), lead),
        "detail": why.reason(reason, best, box_name),
        "coach": True,
    }


def add_to(view: wire.CardView, table: AnyCardTable, coach: Coach) -> None:
    """Show the hint on the table. Until it is followed, the Hint button is the main one, and makes the move."""
    state = table.turn
    best = _advice(coach, state).best
    view["status"] = status(coach, table)
    follow: Action
    if best.box:
        view["boxes"][state.card.boxes.index(best.box)].look["advised"] = True
        follow = partial(table.score, best.box)
    else:
        wanted = positions_to_hold(state, best.keep or ())
        if wanted == state.held:
            return
        _mark_dice(view["dice"], state.held, wanted)
        follow = partial(_hold, table, wanted)
    label = say("Hint, apply it: {move}", move=why.move_name(state, best, table.box_name))
    # Translators: the button that makes the hint's move.
    words = say("Apply")
    action = only_if(view["hint"].action, follow)
    view["hint"] = control("hint", label, action, once=True, text=words, icon="check", tone="primary")
    view["roll"].look["tone"] = "plain"
    if state.can_roll:
        # Translators: under Roll, how many dice it would throw.
        view["roll"].look["detail"] = plural("{n} die", "{n} dice", DICE - len(state.held))
        view["roll"].label = plural("Roll, {n} die", "Roll, {n} dice", DICE - len(state.held))


def _mark_dice(dice: Sequence[Control], held: Sequence[int], wanted: Sequence[int]) -> None:
    for position, die in enumerate(dice, 1):
        if position in wanted and position not in held:
            # Translators: under a die that the hint would hold. It must not look like HELD.
            tag, spoken = say_as("advice for a die", "keep"), say("the hint is to keep it")
        elif position in held and position not in wanted:
            # Translators: under a held die that the hint would release.
            tag, spoken = say_as("advice for a die", "let go"), say("the hint is to let go of it")
        else:
            continue
        die.label = with_commas(die.label, spoken)
        die.look.update({"tag": tag, "advised": True})


def _hold(table: AnyCardTable, wanted: Sequence[int]) -> None:
    for position in sorted(set(wanted) ^ set(table.turn.held)):
        table.toggle_hold(position)


def _lead_over(rival: Choice, lead: float, box_name: BoxName) -> Text:
    """By how much the best move beats the one that the reason compares it with."""
    if lead < TIE:
        if rival.box:
            # Translators: follows the best move, as in "Hold 3 3 · beats holding 5 by 1.1".
            return say("as good as {box}", box=box_name(rival.box))
        if rival.keep:
            # Translators: follows the best move, as in "Hold 3 3 · beats holding 5 by 1.1".
            return say("as good as holding {dice}", dice=spaced(rival.keep))
        # Translators: follows the best move, as in "Hold 3 3 · beats holding 5 by 1.1".
        return say("as good as throwing all")
    if rival.box:
        # Translators: follows the best move, as in "Hold 3 3 · beats holding 5 by 1.1".
        return say("beats {box} by {points}", box=box_name(rival.box), points=why.points(lead))
    if rival.keep:
        # Translators: follows the best move, as in "Hold 3 3 · beats holding 5 by 1.1".
        return say("beats holding {dice} by {points}", dice=spaced(rival.keep), points=why.points(lead))
    # Translators: follows the best move, as in "Hold 3 3 · beats holding 5 by 1.1".
    return say("beats throwing all by {points}", points=why.points(lead))
