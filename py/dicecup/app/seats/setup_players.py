"""The players' part of a setup: who sits at the table, and who goes first."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, card, field, heading, menu, player, present, row, select, text, throws
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import NOTHING, Text, say, verbatim
from dicecup.app.seats.seating import PERSON, Seating
from dicecup.app.table import emblems

_EARLIER_OFFERED = 6
_SECOND_TAP_MS = 500


class Character(NamedTuple):
    """A computer player, as a setup offers it."""

    name: Text
    habit: Text


def who_is_playing(page: Page, seating: Seating, characters: Mapping[str, Character]) -> list[wire.Block]:
    """`characters` is empty where all the computers would play alike."""
    has_room = len(seating.seats) + 1 in seating.kind.seats
    add = only_if(has_room, _unless_just_removed(page, seating, seating.add_player))
    earlier = list(seating.absent())[:_EARLIER_OFFERED] if has_room or seating.unnamed_seat() is not None else []
    return [
        heading(say("Who is playing?")),
        *(_player(page, seating, seat, characters) for seat in range(len(seating.seats))),
        menu(
            control("add-player", say("Add player"), add, icon="plus"),
            *(_earlier_player(page, seating, name) for name in earlier),
            style="chips",
        ),
    ]


def _unless_just_removed(page: Page, seating: Seating, action: Action) -> Action:
    """The action, ignored just after a removal: the list has closed up, so a second tap would hit another row."""

    def guarded() -> None:
        if seating.removed_at is None or not 0 <= page.now - seating.removed_at < _SECOND_TAP_MS:
            action()

    return guarded


def _earlier_player(page: Page, seating: Seating, name: str) -> Control:
    def seat() -> None:
        seating.seat_again(name)
        page.next_revision()
        page.announce(say("{name} is playing.", name=name))

    return control(
        f"earlier-{list(seating.earlier).index(name)}",
        say("Add {name}", name=name),
        _unless_just_removed(page, seating, seat),
        once=True,
        text=verbatim(name),
        emblem=emblems.emblem(seating.earlier[name]),
    )


def _player(page: Page, seating: Seating, seat: int, characters: Mapping[str, Character]) -> wire.Block:
    def remove() -> None:
        page.announce(say("{name} removed.", name=seating.name(seat)))
        seating.remove_player(seat)
        seating.removed_at = page.now
        page.next_revision()

    place, number, computer = seat + 1, seating.emblems[seat], seating.computer(seat)
    # Translators: a seat is played by a person or by a bot.
    choices = {PERSON: say("Person")}
    if characters:
        choices |= {character: words.name for character, words in characters.items()}
    elif seating.opponent:
        choices[computer or seating.opponent] = say("Computer")
    removal = only_if(len(seating.seats) - 1 in seating.kind.seats, _unless_just_removed(page, seating, remove))
    change = say("Player {seat} emblem: {emblem}", seat=place, emblem=emblems.in_words(number))
    return player(
        emblems.emblem(number, computer),
        field(
            f"name-{seat}",
            say("Player {seat} name", seat=place),
            seating.names[seat],
            partial(seating.rename, seat),
            placeholder=seating.default_name(seat),
            hides_label=True,
        ),
        select(
            f"seat-{seat}",
            say("Who plays seat {seat}", seat=place),
            choices,
            seating.seats[seat],
            partial(seating.seat_as, seat),
            hides_label=True,
            icon="computer" if computer else "person",
        )
        if len(choices) > 1
        else None,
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
        change=control(f"emblem-{seat}", change, partial(seating.next_emblem, seat)),
        note=characters[computer].habit if computer and characters else NOTHING,
    )


def who_goes_first(page: Page, seating: Seating) -> list[wire.Block]:
    def roll_for_first() -> None:
        seating.roll_for_first()
        page.cue({"type": "tumble-block", "block": "first-roll"})
        page.sound("roll")
        page.announce(say("{name} threw highest, and goes first.", name=seating.name(seating.first.value)))

    names = dict(enumerate(seating.shown_names()))
    return present(
        row(
            # Translators: labels the choice of who starts.
            select("first", say("Goes first"), names, seating.first.value, seating.pick_first),
            # Translators: a button: everyone throws one die, and the highest goes first.
            buttons(control("high-die", say("High die"), roll_for_first, icon="die")),
        ),
        _first_rolls(seating, names) if seating.first_rolls else None,
    )


def _first_rolls(seating: Seating, names: dict[int, Text]) -> wire.Block:
    thrown = [(name, [faces[seat] for faces in seating.first_rolls if seat in faces]) for seat, name in names.items()]
    return card(
        say("{name} threw highest", name=names[seating.first.value]),
        throws(thrown, "first-roll"),
        text(say("Those tied for highest threw again."), "quiet") if len(seating.first_rolls) > 1 else None,
        tone="good",
    )
