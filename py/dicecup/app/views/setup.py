"""Drop Dead's setup screen. It opens ready to start."""

from __future__ import annotations

from functools import partial

from dicecup.app.actions import setup as actions
from dicecup.app.controls import control, only_if
from dicecup.app.page import Json
from dicecup.app.setup import PERSON, Setup
from dicecup.app.state import App
from dicecup.app.views.blocks import buttons, card, choice, dice, field, heading, row, select, text, throws, toggle
from dicecup.app.views.words import listed
from dicecup.core.moves import FACES
from dicecup.drop_dead.options import FEWEST_PLAYERS, MOST_PLAYERS

_ENDINGS = {
    "five-rounds": ("Five rounds", "Five turns each, and the highest total wins."),
    "standard": (
        "Standard {target:,}",
        "Someone reaches {target:,}, the round is played out, and the highest total wins.",
    ),
    "rounds": ("Any rounds", "Your own number of rounds, up to 100."),
    "target": ("Any target", "Your own target, up to 5,000."),
    "lowest": ("Lowest out", "Last Man Standing: after each round, the lowest total drops out."),
    "floor": ("Rising floor", "Last Man Standing: after each round, totals below a rising floor drop out."),
}
_NUMBERS = {"rounds": ("rounds", "Rounds"), "target": ("target", "Target"), "floor": ("floor_step", "Floor step")}
_CHARACTERS = {"careful": "Careful bot", "bold": "Bold bot", "sharp": "Sharp bot"}
_CHARACTERS_NOTE = "Careful banks early, Bold late. Sharp plays to win."


def table(app: App) -> Json:
    setup = actions.current(app)
    problem = actions.problem(setup)
    start = only_if(not problem and not app.paused, lambda: actions.start(app))
    return {
        "screen": "setup",
        "title": "Drop Dead",
        "subtitle": "Roll until every die is dead",
        "sections": [_players(app, setup), [*_ending(app, setup), *_variants(app, setup)]],
        "problem": problem,
        "start": control("start", "Start", start, once=True, tone="primary"),
        "keys": {"Enter": "start"},
    }


def _players(app: App, setup: Setup) -> list[Json]:
    seats = range(len(setup.seats))
    add = only_if(len(seats) < MOST_PLAYERS, partial(actions.edit, app, setup.add_player))
    names = {seat: setup.name(seat) for seat in seats}
    blocks = [
        heading("Players"),
        *(_player(app, setup, seat) for seat in seats),
        *([text(_CHARACTERS_NOTE, "quiet")] if setup.banking == "stake" and set(setup.seats) != {PERSON} else []),
        buttons(control("add-player", "Add player", add, icon="plus")),
        row(
            select(
                "first", "Goes first", names, setup.first, lambda seat: actions.choose(app, first=seat, first_rolls=[])
            ),
            buttons(control("high-die", "High die", lambda: actions.roll_for_first(app), icon="die")),
        ),
    ]
    if setup.first_rolls:
        thrown = [(names[seat], [faces[seat] for faces in setup.first_rolls if seat in faces]) for seat in seats]
        again = text("Those tied for highest threw again.", "quiet") if len(setup.first_rolls) > 1 else None
        blocks.append(card(f"{names[setup.first]} threw highest", throws(thrown, "first-roll"), again, tone="good"))
    return blocks


def _player(app: App, setup: Setup, seat: int) -> Json:
    kind, number = setup.seats[seat], seat + 1
    # Computers differ only in when they bank.
    computers = _CHARACTERS if setup.banking == "stake" else {kind if kind != PERSON else "sharp": "Computer"}
    remove = only_if(len(setup.seats) > FEWEST_PLAYERS, partial(actions.edit, app, partial(setup.remove_player, seat)))
    rename, seat_as = partial(actions.rename, app, seat), partial(actions.seat_as, app, seat)
    return row(
        field(
            f"name-{seat}",
            f"Player {number} name",
            setup.names[seat],
            rename,
            placeholder=setup.default_name(seat),
            bare=True,
        ),
        select(f"seat-{seat}", f"Player {number} is a", {PERSON: "Person", **computers}, kind, seat_as, bare=True),
        buttons(control(f"remove-{seat}", f"Remove player {number}", remove, icon="close", text="")),
    )


def _ending(app: App, setup: Setup) -> list[Json]:
    target = setup.default_number("target")
    options = {ending: label.format(target=target) for ending, (label, _) in _ENDINGS.items()}
    note = _ENDINGS[setup.ending][1].format(target=target)
    blocks = [choice("ending", "Game", options, setup.ending, lambda ending: actions.choose(app, ending=ending), note)]
    if setup.ending in _NUMBERS:
        option, label = _NUMBERS[setup.ending]
        typed, usual = partial(actions.set_number, app, option), str(setup.default_number(option))
        note = "The floor rises by one step after round 2, two more after round 3, and so on." * (
            option == "floor_step"
        )
        blocks.append(
            field(option, label, setup.numbers.get(option, ""), typed, placeholder=usual, numeric=True, note=note)
        )
    return blocks


def _variants(app: App, setup: Setup) -> list[Json]:
    def bank(on: bool) -> None:
        actions.choose(app, banking="stake" if on else "off")

    def poison(on: bool) -> None:
        return actions.roll_for_poison(app) if on else actions.choose(app, poison=0)

    blocks = [
        heading("Variants"),
        toggle(
            "banking", "Banking", setup.banking != "off", bank, "Stop and keep the turn’s points, or risk them all."
        ),
    ]
    if setup.banking != "off":
        kinds = {"stake": "Lose the points", "safe": "Keep the points"}
        note = "With nothing at stake, stopping never helps." if setup.banking == "safe" else ""
        blocks.append(
            choice(
                "bank", "On dropping dead", kinds, setup.banking, lambda kind: actions.choose(app, banking=kind), note
            )
        )
    blocks.append(toggle("poison", "Poison Number", setup.poison > 0, poison, "One face kills, in place of 2 and 5."))
    if setup.poison:
        faces = {face: str(face) for face in FACES}
        throw = control("poison-throw", "Throw again", lambda: actions.roll_for_poison(app), icon="die")
        pick = select("poison-face", "Poison face", faces, setup.poison, lambda face: actions.choose(app, poison=face))
        blocks.append(row(pick, dice([setup.poison], name="poison-roll"), buttons(throw)))
    return [
        *blocks,
        toggle("teams", "Team Play", setup.teams, lambda on: actions.choose(app, teams=on), _teams_note(setup)),
        toggle(
            "real-dice",
            "Real dice",
            setup.real_dice,
            lambda on: actions.choose(app, real_dice=on),
            "Throw your own, and the app keeps score.",
        ),
    ]


def _teams_note(setup: Setup) -> str:
    half, odd = divmod(len(setup.seats), 2)
    if not setup.teams or odd or half < 2:
        return "4, 6 or 8 players in pairs, partners opposite."
    return "; ".join(listed([setup.name(seat), setup.name(seat + half)]) for seat in range(half)) + "."
