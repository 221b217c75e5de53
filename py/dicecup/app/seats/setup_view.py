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
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadOptions


def draw(
    device: Device, tables: Tables, setup: Setup, title: Text, subtitle: Text, sections: list[list[wire.Block]]
) -> wire.BlocksView:
    problem = _problem(setup)
    start = only_if(not problem and not device.overlay.paused, partial(_start, device, tables, setup))
    return {
        "screen": "blocks",
        "title": title,
        "subtitle": subtitle,
        "sections": sections,
        "problem": problem,
        "main": control("start", say("Start"), start, once=True, tone="primary"),
        "keys": {"Enter": "start"},
    }


def real_dice_switch(setup: Setup) -> wire.Block:
    note = say("Throw your own, and the app keeps score.")
    return toggle("real-dice", say("Real dice"), setup.real_dice.value, setup.real_dice.choose, note)


def _start(device: Device, tables: Tables, setup: Setup) -> None:
    setup.seating.first_rolls = []
    setup.seating.remember_players()
    begin(device, tables, setup.record(device.page.now))


def _problem(setup: Setup) -> Text | None:
    """Why this game cannot start."""
    try:
        setup.kind.start(setup.game())
    except BadOptions as error:
        return refusals.explain(error)
    return names.problem(setup.seating.shown_names())
