"""The frame of a setup screen: who is playing, the game's own rules, and Start. It opens ready to start."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import names, refusals, wire
from dicecup.app.kit.blocks import toggle
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import Text, say
from dicecup.app.seats.setup import Setup
from dicecup.app.seats.table import begin
from dicecup.app.store.device import Device
from dicecup.app.table.emblems import emblem
from dicecup.app.table.tables import Tables
from dicecup.core.details import Details
from dicecup.core.errors import BadOptions


def draw(
    device: Device, tables: Tables, setup: Setup, title: Text, subtitle: Text, sections: list[list[wire.Block]]
) -> wire.BlocksView:
    problem, seating = problem_with(setup), setup.seating
    action = only_if(not problem and not device.overlay.paused, partial(start, device, tables, setup))
    return {
        "screen": "blocks",
        "title": title,
        "subtitle": subtitle,
        "sections": sections,
        "line_up": [emblem(seating.emblems[seat], seating.computer(seat)) for seat in seating.playing_order()],
        "problem": problem,
        "main": control("start", say("Start"), action, once=True, tone="primary"),
        "keys": {"Enter": "start"},
    }


def real_dice_switch(setup: Setup) -> wire.Block:
    note = say("Throw your own, and the app keeps score.")
    return toggle("real-dice", say("Real dice"), setup.real_dice.value, setup.real_dice.choose, note)


def start(device: Device, tables: Tables, setup: Setup) -> None:
    setup.seating.first_rolls = []
    setup.seating.remember_players()
    record = setup.record(device.page.now)
    slot = setup.kind.slot_for(Details.from_dict(record.extra))
    tables.ask_to_abandon(slot, partial(begin, device, tables, record))


def problem_with(setup: Setup) -> Text | None:
    """Why this game cannot start."""
    try:
        setup.kind.start(setup.game())
    except BadOptions as error:
        return refusals.explain(error)
    return names.problem(setup.seating.shown_names())
