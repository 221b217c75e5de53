"""The game's part of a lobby: which game it is, its rules, and its computers."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import heading, menu, pick_one, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import say
from dicecup.app.rooms import words
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.games import kind_named
from dicecup.rooms.seating import Seating


def blocks(here: OpenRoom, seating: Seating) -> list[wire.Block]:
    def change_game(name: str) -> None:
        if name != seating.game:
            here.ask("rules", game=name, options=here.games.screens_of(kind_named(name)).chosen_options())

    rules = words.rules(here.screens, seating)
    if not here.is_host:
        return [heading(say("Rules")), text(rules)]
    titles = {kind.name: here.games.screens_of(kind).title() for kind in here.tables.offered}
    change = control("rules", say("Change rules"), partial(_show_rules, here, seating), icon="settings", detail=rules)
    return [
        pick_one("game", say("Which game?"), titles, seating.game, change_game),
        menu(change) if here.kind.options else text(rules, "quiet"),
    ]


def add_computer(here: OpenRoom, seating: Seating) -> None:
    """There is a choice only where the characters play differently."""
    overlay, characters = here.device.overlay, here.screens.characters(seating.options)

    def add(character: str) -> None:
        overlay.close()
        here.ask("add", computer=character)

    def draw() -> wire.Sheet:
        choices = (
            control(f"add-{character}", name, partial(add, character), detail=habit, icon="computer")
            for character, (name, habit) in here.screens.characters(seating.options).items()
        )
        return sheet(say("Add computer"), menu(*choices), small=True)

    if characters:
        overlay.open(draw)
    else:
        add(here.kind.computers[-1])


def _show_rules(here: OpenRoom, seating: Seating) -> None:
    overlay, form = here.device.overlay, here.screens.rules_form(seating.options)

    def use() -> None:
        here.ask("rules", options=form.options())
        overlay.close()

    def draw() -> wire.Sheet:
        done = control("use-rules", say("Use these rules"), use, tone="primary")
        computers = [seat.computer for seat in seating.seats]
        return sheet(say("Rules"), *form.blocks(seating.names, computers), footer=[done])

    overlay.open(draw)
