"""What takes the place of the dice when any game ends."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.words import Text, plural, say
from dicecup.app.table import real_dice
from dicecup.app.table.table import AnyTable, Phase

_UNLOCKS_SHOWN = 3


def add_result(
    view: wire.AnyTableView, table: AnyTable, headline: Text, standing: Text, play_again: Action, more: list[Control]
) -> wire.Result:
    """Gives the result that it added, for the game to fill in further."""
    again = control("again", say("Play again"), only_if(table.result_is_ready, play_again), once=True, tone="primary")
    view["keys"] = {"Enter": "again"}
    if table.phase is Phase.FINISHING:
        view["unseen"] = [table.mash_control()]
        view["keys"]["Space"] = again.look["while_disabled"] = "mash"
    if table.keypad:
        more = [*more, real_dice.undo_control(table, table.keypad)]
    view["result"] = {
        "headline": headline,
        "proud": False,
        "standing": standing,
        "lines": [],
        "unlocked": _one_line_of(table.unlocked),
        "again": again,
        "more": more,
    }
    return view["result"]


def button(table: AnyTable, name: str, label: Text, action: Action, icon: str) -> Control:
    """One of the small buttons, which wait for the result's beat as Play again does."""
    return control(name, label, only_if(table.result_is_ready, action), icon=icon)


def _one_line_of(unlocked: list[Text]) -> list[Text]:
    """As many of the new achievements as fit on one line, and a count of the rest."""
    if len(unlocked) <= _UNLOCKS_SHOWN:
        return unlocked
    named = unlocked[: _UNLOCKS_SHOWN - 1]
    # Translators: more achievements than there is room to name.
    return [*named, plural("{n} more", "{n} more", len(unlocked) - len(named))]


def lead_to(result: wire.Result, table: AnyTable, name: str, label: Text, action: Action, icon: str) -> None:
    """Make something else the next step, in place of Play again."""
    result["next"] = control(name, label, only_if(table.result_is_ready, action), once=True, icon=icon, tone="primary")
    del result["again"].look["tone"]
