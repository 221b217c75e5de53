"""The rules' part of Drop Dead's setup: three presets, and the house rules folded under them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Unpack

from dicecup.app.drop_dead import game_length
from dicecup.app.drop_dead.setup import DropDeadSetup
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, dice, field, fold, menu, pick_one, row, select, text, toggle
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import listed, with_dots
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.app.seats.seating import one_die
from dicecup.core.moves import FACES
from dicecup.drop_dead.options import Options


def presets(setup: DropDeadSetup, computers: Sequence[str | None], speed: str) -> list[wire.Block]:
    """`computers` has each seat's character, or None for a person."""

    def preset(name: str, title: Text, icon: str) -> Control:
        options = Options.from_dict(setup.options(name))
        minutes = say("{minutes} min", minutes=game_length.minutes(options, computers, speed))
        choose = partial(setup.choose_preset, name)
        return control(f"preset-{name}", title, choose, icon=icon, detail=minutes, pressed=name == setup.preset)

    # Translators: the usual game, to this total.
    standard = say("Standard {target}", target=setup.default_number("target"))
    tiles = menu(
        # Translators: the name of a short game's rules.
        preset("quick", say("Quick"), "bolt"),
        # Translators: the name of the rules with banking.
        preset("luck", say("Push your luck"), "bank"),
        preset("standard", standard, "flag"),
        style="presets",
    )
    return [tiles, text(_how_it_is_won(setup), "quiet")]


def house_rules(page: Page, setup: DropDeadSetup, names: Sequence[str], *more: wire.Block | None) -> wire.Block:
    """`more` goes at the end of the fold."""
    teams = toggle("teams", say("Team Play"), setup.teams.value, setup.teams.choose, _teams_note(setup, names))
    inside = (*_ending(setup), *_banking(setup), *_poison(page, setup), teams, *more)
    return fold(say("House rules"), *inside, note=_in_force(setup))


def in_words(chosen: Mapping[str, object]) -> Text:
    """For a room's guests, who have no setup to look at."""
    options = Options.from_dict(chosen)
    if options.rounds:
        ending = plural("{n} round", "{n} rounds", options.rounds)
    elif options.target:
        ending = say("Target {target}", target=options.target)
    elif options.knockout == "floor":
        ending = say("Rising floor, in steps of {points}", points=options.floor_step)
    else:
        ending = say("Lowest drops out")
    bankings = {"stake": say("Banking"), "safe": say("Banking, with nothing at stake")}
    return with_dots(
        ending,
        bankings.get(options.banking or ""),
        say("{face}s drop dead", face=options.poison) if options.poison else None,
        say("Team Play") if options.teams else None,
    )


def _in_force(setup: DropDeadSetup) -> Text:
    """The rules in force that the presets do not show, so that the closed fold hides none."""
    own = setup.preset is None
    return with_dots(
        _ending_in_force(setup) if own else None,
        say("Banking") if own and setup.banking.value != "off" else None,
        # Translators: the variant, with its one deadly face.
        say("Poison {face}", face=setup.poison.value) if setup.poison.value else None,
        say("Team Play") if setup.teams.value else None,
        say("Real dice") if setup.real_dice.value else None,
    )


def _ending_in_force(setup: DropDeadSetup) -> Text:
    match setup.options():
        case {"rounds": int(rounds)}:
            return plural("{n} round", "{n} rounds", rounds)
        case {"target": int(target)}:
            return say("Target {target}", target=target)
    return _ways_to_end()[setup.way_to_end]


def _how_it_is_won(setup: DropDeadSetup) -> Text:
    match setup.options():
        case {"rounds": 5, "banking": "stake"}:
            return say("Five turns each. Bank your points in time, or lose them with your last die.")
        case {"rounds": 5}:
            return say("Five turns each, and the highest total wins.")
        case {"target": int(target)} if target:
            return say("Someone reaches {target}, the round is played out, and the highest total wins.", target=target)
        case {"knockout": "lowest"}:
            return say("Last Man Standing: after each round, the lowest total drops out.")
        case {"knockout": "floor"}:
            return say("Last Man Standing: after each round, totals below a rising floor drop out.")
    return say("Highest total wins")


def _ways_to_end() -> dict[str, Text]:
    # Translators: the lowest total drops out.
    lowest = say("Lowest out")
    return {"rounds": say("Rounds"), "target": say("Target"), "lowest": lowest, "floor": say("Rising floor")}


def _ending(setup: DropDeadSetup) -> list[wire.Block]:
    ways, way = _ways_to_end(), setup.way_to_end
    blocks = [pick_one("ending", say("How it ends"), ways, way, setup.choose_way_to_end)]
    if way == "floor":
        note = say("The floor rises by one step after round 2, two more after round 3, and so on.")
        # Translators: by how much the floor rises.
        blocks.append(_number(setup, "floor_step", say("Floor step"), note=note))
    elif way != "lowest":
        blocks.append(_number(setup, way, ways[way], hides_label=True))
    return blocks


def _number(setup: DropDeadSetup, option: str, label: Text, **look: Unpack[wire.Look]) -> wire.Block:
    look |= {"placeholder": number(setup.default_number(option)), "numeric": True}
    return field(option, label, setup.typed_number(option), partial(setup.type_number, option), **look)


def _banking(setup: DropDeadSetup) -> list[wire.Block]:
    def switch(on: bool) -> None:
        setup.banking.choose("stake" if on else "off")

    banking = setup.banking.value
    about = say("Stop and keep the turn’s points, or risk them all.")
    blocks = [toggle("banking", say("Banking"), banking != "off", switch, about)]
    if banking != "off":
        ways = {"stake": say("Lose the points"), "safe": say("Keep the points")}
        note = say("With nothing at stake, stopping never helps.") if banking == "safe" else NOTHING
        # Translators: labels the choice of what happens when a player's last die dies.
        blocks.append(pick_one("bank", say("On dropping dead"), ways, banking, setup.banking.choose, note))
    return blocks


def _poison(page: Page, setup: DropDeadSetup) -> list[wire.Block]:
    def throw() -> None:
        setup.poison.choose(one_die())
        page.cue({"type": "tumble-block", "block": "poison-roll"})
        page.sound("roll")
        page.announce(say("The poison number is {face}.", face=setup.poison.value))

    def switch(on: bool) -> None:
        if on:
            throw()
        else:
            setup.poison.choose(0)

    poison = setup.poison.value
    blocks = [toggle("poison", say("Poison Number"), poison > 0, switch, say("One face kills, in place of 2 and 5."))]
    if poison:
        faces = {face: number(face) for face in FACES}
        # Translators: the face of a die that kills it.
        pick = select("poison-face", say("Poison face"), faces, poison, setup.poison.choose)
        again = control("poison-throw", say("Throw again"), throw, icon="die")
        blocks.append(row(pick, dice([poison], name="poison-roll"), buttons(again)))
    return blocks


def _teams_note(setup: DropDeadSetup, names: Sequence[str]) -> Text:
    pairs, odd = divmod(len(names), 2)
    if not setup.teams.value or odd or pairs < 2:
        return say("4, 6 or 8 players in pairs, partners opposite.")
    return with_dots(*(listed([names[seat], names[seat + pairs]]) for seat in range(pairs)))
