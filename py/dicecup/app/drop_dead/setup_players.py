"""The players' part of Drop Dead's setup: who sits at the table, and who goes first."""

from __future__ import annotations

from functools import partial

from dicecup.app.drop_dead.setup import PERSON, Setup
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, card, field, heading, menu, player, present, row, select, text, throws
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import NOTHING, Text, phrase, say, verbatim
from dicecup.app.table import emblems
from dicecup.drop_dead.options import FEWEST_PLAYERS, MOST_PLAYERS

_EARLIER_OFFERED = 6
_SECOND_TAP_MS = 500
_HOW_IT_BANKS = {
    # Translators: Careful, Bold and Sharp are the names of three computer players.
    "careful": phrase("Careful banks early."),
    "bold": phrase("Bold banks late."),
    "sharp": phrase("Sharp plays to win."),
}


def who_is_playing(page: Page, setup: Setup) -> list[wire.Block]:
    has_room = len(setup.seats) < MOST_PLAYERS
    add = only_if(has_room, _unless_just_removed(page, setup, setup.add_player))
    earlier = list(setup.absent())[:_EARLIER_OFFERED] if has_room or setup.unnamed_seat() is not None else []
    return [
        heading(say("Who is playing?")),
        *(_player(page, setup, seat) for seat in range(len(setup.seats))),
        menu(
            control("add-player", say("Add player"), add, icon="plus"),
            *(_earlier_player(page, setup, name) for name in earlier),
            style="chips",
        ),
    ]


def _unless_just_removed(page: Page, setup: Setup, action: Action) -> Action:
    """The action, ignored just after a removal: the list has closed up, so a second tap would hit another row."""

    def guarded() -> None:
        if setup.removed_at is None or not 0 <= page.now - setup.removed_at < _SECOND_TAP_MS:
            action()

    return guarded


def _earlier_player(page: Page, setup: Setup, name: str) -> Control:
    def seat() -> None:
        setup.seat_again(name)
        page.next_revision()
        page.announce(say("{name} is playing.", name=name))

    return control(
        f"earlier-{list(setup.earlier).index(name)}",
        say("Add {name}", name=name),
        _unless_just_removed(page, setup, seat),
        once=True,
        text=verbatim(name),
        emblem=emblems.emblem(setup.earlier[name]),
    )


def _player(page: Page, setup: Setup, seat: int) -> wire.Block:
    def remove() -> None:
        page.announce(say("{name} removed.", name=setup.name(seat)))
        setup.remove_player(seat)
        setup.removed_at = page.now
        page.next_revision()

    place, number, computer = seat + 1, setup.emblems[seat], setup.computer(seat)
    characters_differ = setup.banking.value == "stake"  # they differ only in when they bank
    # Translators: a seat is played by a person or by a bot.
    choices = {PERSON: say("Person")}
    if characters_differ:
        choices |= {"careful": say("Careful bot"), "bold": say("Bold bot"), "sharp": say("Sharp bot")}
    else:
        choices[computer or "sharp"] = say("Computer")
    removal = only_if(len(setup.seats) > FEWEST_PLAYERS, _unless_just_removed(page, setup, remove))
    change = say("Player {seat} emblem: {emblem}", seat=place, emblem=emblems.in_words(number))
    return player(
        emblems.emblem(number, computer),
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
            choices,
            setup.seats[seat],
            partial(setup.seat_as, seat),
            hides_label=True,
            icon="computer" if computer else "person",
        ),
        buttons(
            control(
                f"remove-{seat}",
                say("Remove player {seat}", seat=place),
                removal,
                once=True,
                icon="close",
                text=NOTHING,
            )
        ),
        change=control(f"emblem-{seat}", change, partial(setup.next_emblem, seat)),
        note=_HOW_IT_BANKS[computer]() if computer and characters_differ else NOTHING,
    )


def who_goes_first(page: Page, setup: Setup) -> list[wire.Block]:
    def roll_for_first() -> None:
        setup.roll_for_first()
        page.cue({"type": "tumble-block", "block": "first-roll"})
        page.sound("roll")
        page.announce(say("{name} threw highest, and goes first.", name=setup.name(setup.first.value)))

    names = {seat: setup.name(seat) for seat in range(len(setup.seats))}
    return present(
        row(
            # Translators: labels the choice of who starts.
            select("first", say("Goes first"), names, setup.first.value, setup.pick_first),
            # Translators: a button: everyone throws one die, and the highest goes first.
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
