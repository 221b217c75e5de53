"""Drop Dead's setup screen. It opens ready to start."""

from __future__ import annotations

from functools import partial

from dicecup.app.drop_dead.setup import PERSON, Setup, one_die
from dicecup.app.drop_dead.table import begin
from dicecup.app.kit import refusals, wire
from dicecup.app.kit.blocks import (
    buttons,
    card,
    dice,
    field,
    heading,
    pick_one,
    present,
    row,
    select,
    text,
    throws,
    toggle,
)
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.formats import listed, with_dots
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import NOTHING, Text, number, say
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadOptions
from dicecup.core.moves import FACES
from dicecup.drop_dead import kind
from dicecup.drop_dead.options import FEWEST_PLAYERS, MOST_PLAYERS


def draw(device: Device, tables: Tables, setup: Setup) -> wire.BlocksView:
    def start() -> None:
        setup.first_rolls = []
        begin(device, tables, setup.record(device.page.now))

    problem = _problem(setup)
    can_start = not problem and not device.overlay.paused
    return {
        "screen": "blocks",
        "title": say("Drop Dead"),
        "subtitle": say("Roll until every die is dead"),
        "sections": [_players(device.page, setup), [*_ending(setup), *_variants(device.page, setup)]],
        "problem": problem,
        "main": control("start", say("Start"), only_if(can_start, start), once=True, tone="primary"),
        "keys": {"Enter": "start"},
    }


def _problem(setup: Setup) -> Text | None:
    """Why this game cannot start."""
    try:
        kind.start(setup.game())
    except BadOptions as error:
        return refusals.explain(error)
    return None


def _players(page: Page, setup: Setup) -> list[wire.Block]:
    def roll_for_first() -> None:
        setup.roll_for_first()
        page.cue({"type": "tumble-block", "block": "first-roll"})
        page.sound("roll")
        page.announce(say("{name} threw highest, and goes first.", name=setup.name(setup.first.value)))

    names = {seat: setup.name(seat) for seat in range(len(setup.seats))}
    characters_differ = setup.banking.value == "stake" and set(setup.seats) != {PERSON}
    add = only_if(len(names) < MOST_PLAYERS, setup.add_player)
    return present(
        heading(say("Players")),
        *(_player(setup, seat) for seat in names),
        text(say("Careful banks early, Bold late. Sharp plays to win."), "quiet") if characters_differ else None,
        buttons(control("add-player", say("Add player"), add, icon="plus")),
        row(
            select("first", say("Goes first"), names, setup.first.value, setup.pick_first),
            buttons(control("high-die", say("High die"), roll_for_first, icon="die")),
        ),
        _first_rolls(setup, names) if setup.first_rolls else None,
    )


def _first_rolls(setup: Setup, names: dict[int, Text]) -> wire.Block:
    thrown = [(name, [faces[seat] for faces in setup.first_rolls if seat in faces]) for seat, name in names.items()]
    return card(
        say("{name} threw highest", name=names[setup.first.value]),
        throws(thrown, "first-roll"),
        text(say("Those tied for highest threw again."), "quiet") if len(setup.first_rolls) > 1 else None,
        tone="good",
    )


def _player(setup: Setup, seat: int) -> wire.Block:
    player, place = setup.seats[seat], seat + 1
    players = {PERSON: say("Person")}
    if setup.banking.value == "stake":  # computers differ only in when they bank
        players |= {"careful": say("Careful bot"), "bold": say("Bold bot"), "sharp": say("Sharp bot")}
    else:
        players["sharp" if player == PERSON else player] = say("Computer")
    remove = only_if(len(setup.seats) > FEWEST_PLAYERS, partial(setup.remove_player, seat))
    return row(
        field(
            f"name-{seat}",
            say("Player {seat} name", seat=place),
            setup.names[seat],
            partial(setup.rename, seat),
            placeholder=setup.default_name(seat),
            hides_label=True,
        ),
        select(
            f"seat-{seat}",
            say("Who plays seat {seat}", seat=place),
            players,
            player,
            partial(setup.seat_as, seat),
            hides_label=True,
        ),
        buttons(control(f"remove-{seat}", say("Remove player {seat}", seat=place), remove, icon="close", text=NOTHING)),
    )


def _ending(setup: Setup) -> list[wire.Block]:
    target = setup.default_number("target")
    endings = {
        "five-rounds": (say("Five rounds"), say("Five turns each, and the highest total wins.")),
        "standard": (
            say("Standard {target}", target=target),
            say("Someone reaches {target}, the round is played out, and the highest total wins.", target=target),
        ),
        "rounds": (say("Any rounds"), say("Your own number of rounds, up to 100.")),
        "target": (say("Any target"), say("Your own target, up to 5,000.")),
        "lowest": (say("Lowest out"), say("Last Man Standing: after each round, the lowest total drops out.")),
        "floor": (
            say("Rising floor"),
            say("Last Man Standing: after each round, totals below a rising floor drop out."),
        ),
    }
    labels, ending = {name: label for name, (label, _) in endings.items()}, setup.ending.value
    blocks = [pick_one("ending", say("Game"), labels, ending, setup.ending.choose, note=endings[ending][1])]
    if ending == "rounds":
        blocks.append(_number(setup, "rounds", say("Rounds")))
    elif ending == "target":
        blocks.append(_number(setup, "target", say("Target")))
    elif ending == "floor":
        note = say("The floor rises by one step after round 2, two more after round 3, and so on.")
        blocks.append(_number(setup, "floor_step", say("Floor step"), note))
    return blocks


def _number(setup: Setup, option: str, label: Text, note: Text = NOTHING) -> wire.Block:
    typed, usual = setup.numbers.get(option, ""), number(setup.default_number(option))
    return field(option, label, typed, partial(setup.type_number, option), placeholder=usual, numeric=True, note=note)


def _variants(page: Page, setup: Setup) -> list[wire.Block]:
    own_dice = say("Throw your own, and the app keeps score.")
    return [
        heading(say("Variants")),
        *_banking(setup),
        *_poison(page, setup),
        toggle("teams", say("Team Play"), setup.teams.value, setup.teams.choose, _teams_note(setup)),
        toggle("real-dice", say("Real dice"), setup.real_dice.value, setup.real_dice.choose, own_dice),
    ]


def _banking(setup: Setup) -> list[wire.Block]:
    def switch(on: bool) -> None:
        setup.banking.choose("stake" if on else "off")

    banking = setup.banking.value
    about = say("Stop and keep the turn’s points, or risk them all.")
    blocks = [toggle("banking", say("Banking"), banking != "off", switch, about)]
    if banking != "off":
        ways = {"stake": say("Lose the points"), "safe": say("Keep the points")}
        note = say("With nothing at stake, stopping never helps.") if banking == "safe" else NOTHING
        blocks.append(pick_one("bank", say("On dropping dead"), ways, banking, setup.banking.choose, note))
    return blocks


def _poison(page: Page, setup: Setup) -> list[wire.Block]:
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
        pick = select("poison-face", say("Poison face"), faces, poison, setup.poison.choose)
        again = control("poison-throw", say("Throw again"), throw, icon="die")
        blocks.append(row(pick, dice([poison], name="poison-roll"), buttons(again)))
    return blocks


def _teams_note(setup: Setup) -> Text:
    pairs, odd = divmod(len(setup.seats), 2)
    if not setup.teams.value or odd or pairs < 2:
        return say("4, 6 or 8 players in pairs, partners opposite.")
    return with_dots(*(listed([setup.name(seat), setup.name(seat + pairs)]) for seat in range(pairs)))
