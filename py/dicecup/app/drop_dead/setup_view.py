"""Drop Dead's setup screen. It opens ready to start."""

from __future__ import annotations

from functools import partial

from dicecup.app.drop_dead import setup_players, setup_rules
from dicecup.app.drop_dead.setup import Setup
from dicecup.app.drop_dead.table import begin
from dicecup.app.kit import names, refusals, wire
from dicecup.app.kit.blocks import heading, toggle
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import Text, say
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadOptions
from dicecup.drop_dead import kind


def draw(device: Device, tables: Tables, setup: Setup) -> wire.BlocksView:
    problem = _problem(setup)
    start = only_if(not problem and not device.overlay.paused, partial(_start, device, tables, setup))
    characters_differ = setup.banking.value == "stake"  # computers differ only in when they bank
    players = setup_players.who_is_playing(device.page, setup.seating, characters_differ=characters_differ)
    return {
        "screen": "blocks",
        "title": say("Drop Dead"),
        "subtitle": say("Roll until every die is dead"),
        "sections": [players, _rules(device, setup)],
        "problem": problem,
        "main": control("start", say("Start"), start, once=True, tone="primary"),
        "keys": {"Enter": "start"},
    }


def _start(device: Device, tables: Tables, setup: Setup) -> None:
    setup.seating.first_rolls = []
    setup.seating.remember_players()
    begin(device, tables, setup.record(device.page.now))


def _problem(setup: Setup) -> Text | None:
    """Why this game cannot start."""
    try:
        kind.start(setup.game())
    except BadOptions as error:
        return refusals.explain(error)
    return names.problem([setup.seating.name(seat) for seat in range(len(setup.seating.seats))])


def _rules(device: Device, setup: Setup) -> list[wire.Block]:
    page, seating = device.page, setup.seating
    seats = range(len(seating.seats))
    own_dice = say("Throw your own, and the app keeps score.")
    real_dice = toggle("real-dice", say("Real dice"), setup.real_dice.value, setup.real_dice.choose, own_dice)
    first = setup_players.who_goes_first(page, seating)
    return [
        heading(say("Which game?")),
        *setup_rules.presets(setup, [seating.computer(seat) for seat in seats], device.settings.speed.value),
        setup_rules.house_rules(page, setup, [seating.name(seat) for seat in seats], real_dice, *first),
    ]
