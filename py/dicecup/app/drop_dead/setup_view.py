"""Drop Dead's setup screen."""

from __future__ import annotations

from dicecup.app.drop_dead import setup_rules
from dicecup.app.drop_dead.setup import DropDeadSetup
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import heading
from dicecup.app.kit.words import say
from dicecup.app.seats import setup_players, setup_view
from dicecup.app.seats.setup_players import Character
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables


def draw(device: Device, tables: Tables, setup: DropDeadSetup) -> wire.BlocksView:
    sections = [
        setup_players.who_is_playing(device.page, setup.seating, characters(setup.banking.value)),
        _rules(device, setup),
    ]
    return setup_view.draw(device, tables, setup, say("Drop Dead"), say("Roll until every die is dead"), sections)


def characters(banking: object) -> dict[str, Character]:
    if banking != "stake":  # they differ only in when they bank
        return {}
    return {
        # Translators: Careful, Bold and Sharp are the names of three computer players.
        "careful": Character(say("Careful bot"), say("Careful banks early.")),
        "bold": Character(say("Bold bot"), say("Bold banks late.")),
        "sharp": Character(say("Sharp bot"), say("Sharp plays to win.")),
    }


def _rules(device: Device, setup: DropDeadSetup) -> list[wire.Block]:
    page, seating = device.page, setup.seating
    more = [setup_view.real_dice_switch(setup), *setup_players.who_goes_first(page, seating)]
    return [
        heading(say("Which game?")),
        *setup_rules.presets(setup, seating.computers(), device.settings.speed.value),
        setup_rules.house_rules(page, setup, seating.shown_names(), *more),
    ]
