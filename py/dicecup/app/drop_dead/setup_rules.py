"""The rules' part of Drop Dead's setup: three presets, and the house rules folded under them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from dicecup.app.drop_dead import game_length
from dicecup.app.drop_dead.setup import DropDeadSetup
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, dice, field, fold, menu, pick_one, row, select, text, toggle
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import listed, with_dots
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import NOTHING, Text, number, say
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

    about = _endings(setup)[setup.ending.value][1]
    if setup.preset == "luck":
        about = say("Five turns each. Bank your points in time, or lose them with your last die.")
    tiles = menu(
        # Translators: the name of a short game's rules.
        preset("quick", say("Quick"), "bolt"),
        # Translators: the name of the rules with banking.
        preset("luck", say("Push your luck"), "bank"),
        preset("standard", _endings(setup)["standard"][0], "flag"),
        style="presets",
    )
    return [tiles, text(about, "quiet")]


def house_rules(page: Page, setup: DropDeadSetup, names: Sequence[str], *more: wire.Block | None) -> wire.Block:
    """`more` goes at the end of the fold."""
    teams = toggle("teams", say("Team Play"), setup.teams.value, setup.teams.choose, _teams_note(setup, names))
    inside = (*_ending(setup), *_banking(setup), *_poison(page, setup), teams, *more)
    return fold(say("House rules"), *inside, note=_in_force(setup))


def _in_force(setup: DropDeadSetup) -> Text:
    """The rules in force that the presets do not show, so that the closed fold hides none."""
    own = setup.preset is None
    return with_dots(
        _endings(setup)[setup.ending.value][0] if own else None,
        say("Banking") if own and setup.banking.value != "off" else None,
        # Translators: the variant, with its one deadly face.
        say("Poison {face}", face=setup.poison.value) if setup.poison.value else None,
        say("Team Play") if setup.teams.value else None,
        say("Real dice") if setup.real_dice.value else None,
    )


def _endings(setup: DropDeadSetup) -> dict[str, tuple[Text, Text]]:
    """Each way for the game to end, with its name and what it means."""
    target = setup.default_number("target")
    return {
        "five-rounds": (say("Five rounds"), say("Five turns each, and the highest total wins.")),
        "standard": (
            # Translators: the usual game, to this total.
            say("Standard {target}", target=target),
            say("Someone reaches {target}, the round is played out, and the highest total wins.", target=target),
        ),
        # Translators: a game of as many rounds as the players like.
        "rounds": (say("Any rounds"), say("Your own number of rounds, up to 100.")),
        # Translators: a game to whatever total the players like.
        "target": (say("Any target"), say("Your own target, up to 5,000.")),
        # Translators: the lowest total drops out.
        "lowest": (say("Lowest out"), say("Last Man Standing: after each round, the lowest total drops out.")),
        "floor": (
            say("Rising floor"),
            say("Last Man Standing: after each round, totals below a rising floor drop out."),
        ),
    }


def _ending(setup: DropDeadSetup) -> list[wire.Block]:
    labels, ending = {name: label for name, (label, _) in _endings(setup).items()}, setup.ending.value
    blocks = [pick_one("ending", say("How it ends"), labels, ending, setup.ending.choose)]
    if ending == "rounds":
        blocks.append(_number(setup, "rounds", say("Rounds")))
    elif ending == "target":
        blocks.append(_number(setup, "target", say("Target")))
    elif ending == "floor":
        note = say("The floor rises by one step after round 2, two more after round 3, and so on.")
        # Translators: by how much the floor rises.
        blocks.append(_number(setup, "floor_step", say("Floor step"), note))
    return blocks


def _number(setup: DropDeadSetup, option: str, label: Text, note: Text = NOTHING) -> wire.Block:
    typed, usual = setup.numbers.get(option, ""), number(setup.default_number(option))
    return field(option, label, typed, partial(setup.type_number, option), placeholder=usual, numeric=True, note=note)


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
