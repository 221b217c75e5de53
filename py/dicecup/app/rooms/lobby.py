"""The lobby: the invitation, who has come, and the game that they will play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.kit import refusals, wire
from dicecup.app.kit.blocks import buttons, field, heading, player, present, sheet, toggle
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.words import NOTHING, Text, plural, say, say_as, verbatim
from dicecup.app.rooms import lobby_game, seat_names, standings, words
from dicecup.app.rooms.invitation import invitation
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.app.store.own_name import OwnName
from dicecup.core.errors import BadOptions
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Seat

_LONGEST_TYPED = 100


class Lobby:
    def __init__(self, here: OpenRoom, room: Room, name: OwnName) -> None:
        self._here = here
        self._room = room
        self._seating = room.seating
        self._name = name

    def draw(self) -> wire.BlocksView:
        here, seating = self._here, self._seating
        is_in = bool(here.places) or here.is_host
        people = present(
            heading(say_as("heading", "Players")),
            *map(self._seat, range(len(seating.seats))),
            self._additions() if is_in and not seating.is_race else None,
            self._big_screen_switch() if here.is_host else None,
        )
        main, problem = self._start() if is_in else self._join()
        if here.device.overlay.paused or here.connection.is_sending:
            main.action = None
        return {
            "screen": "blocks",
            "title": here.screens.title(),
            "subtitle": words.room_name(here.saved.code),
            "sections": [
                [*([] if is_in else self._welcome()), invitation(here)],
                people,
                lobby_game.blocks(here, seating),
            ],
            "problem": words.trouble(here.connection) or problem,
            "main": main,
            # Translators: a button that takes the player out of an online room.
            "beside_main": control("room-leave", say("Leave"), here.leave, icon="leave"),
            "keys": {} if is_in and seating.expected else {"Enter": main.id},  # or Enter twice would start it early
            "awake": here.is_host and not here.places and here.device.overlay.table_in_view,
        }

    # Joining and starting.

    def _welcome(self) -> list[wire.Block]:
        host, is_known = self._seating.host_seat, self._seating.belongs(self._here.known.phone)
        name = field(
            "room-name", say("Your name"), self._name.value, self._name.choose, placeholder=self._next_player()
        )
        return present(
            heading(say("{name} has invited you to play", name=host.name)) if host else None,
            None if is_known or self._here.known.was_removed else name,
        )

    def _join(self) -> tuple[Control, Text | None]:
        seating, known, problem = self._seating, self._here.known, None
        if known.was_removed:
            problem = words.refusal(Why.REMOVED)
        elif seating.host is None and not known.phone:
            problem = say("Everyone has left this room.")
        elif seating.is_full and not any(seat.phone == known.phone for seat in seating.expected):
            problem = words.refusal(Why.FULL)
        # Translators: a button that takes a seat in a friend's online room.
        return control("join", say("Join"), only_if(not problem, self._take_a_seat), tone="primary"), problem

    def _take_a_seat(self) -> None:
        self._here.ask("join", name=self._name.value.strip() or None)

    def _start(self) -> tuple[Control, Text | None]:
        here, seating = self._here, self._seating
        if not seating.may_start(here.known.phone):
            return self._wait_for_host()
        problem = self._why_not_playable()
        label = say("Start without them") if seating.expected and not problem else say("Start")
        start = only_if(not problem, partial(here.ask, "start"))
        waiting = words.waiting_for([seat.name for seat in seating.expected])
        return control("start", label, start, tone="plain" if waiting else "primary"), waiting or problem

    def _wait_for_host(self) -> tuple[Control, Text | None]:
        host = self._seating.host_seat
        if self._here.known.host_is_away:
            take_over = control(
                "take-over", say("Take over as host"), partial(self._here.ask, "take_over"), tone="primary"
            )
            return take_over, say("The host has been away for a while.")
        waiting = say("Waiting for {name} to start.", name=host.name) if host else say("Waiting for the host to start.")
        return control("start", say("Start"), None), waiting

    def _why_not_playable(self) -> Text | None:
        try:
            self._seating.start()
        except BadOptions as error:
            most = self._seating.most_seats
            match error.code:
                case "too_few_seats":
                    return say("Waiting for someone to join.")
                case "too_many_seats":
                    return plural("This game takes {n} player at most.", "This game takes {n} players at most.", most)
                case "shared_phone":
                    return say("In this game, each player needs a phone of their own.")
            return refusals.explain(error)
        return None

    # The seats.

    def _seat(self, place: int) -> wire.Block:
        here, seat = self._here, self._seating.seats[place]
        name, is_own, tools = seat.name, place in here.places, []
        if is_own:
            rename = partial(self._ask_name, name, partial(self._rename, seat))
            tools.append(_tool(f"rename-{seat.id}", say("Rename {name}", name=name), rename, "pencil"))
        if here.is_host and place > 0 and not self._seating.is_race:
            up = partial(here.ask, "move_up", seat=seat.id)
            tools.append(_tool(f"up-{seat.id}", say("Move {name} up", name=name), up, "up"))
        if (here.is_host or is_own) and here.places != (place,):
            remove = partial(here.ask, "remove", seat=seat.id)
            tools.append(_tool(f"remove-{seat.id}", say("Remove {name}", name=name), remove, "close"))
        who: wire.SeatBlock = {"kind": "seat", "name": verbatim(name), "about": self._about(place)}
        return player(standings.emblem_at(self._room, place), who, buttons(*tools))

    def _about(self, place: int) -> Text:
        seating, screens = self._seating, self._here.screens
        seat, partner = seating.seats[place], screens.partner_of(place, len(seating.seats), seating.options)
        character = screens.characters(seating.options).get(seat.computer or "")
        return with_dots(
            words.own_mark(place, self._here.places),
            character[0] if character else None,
            # Translators: the player who opened the room and starts its games.
            say("Host") if seat is seating.host_seat else None,
            say_as("said of a player", "Goes first")
            if place == 0 and not (seating.is_race or seating.expected)
            else None,
            # Translators: names this player's partner in Team Play.
            say("With {name}", name=seating.names[partner]) if partner is not None else None,
            words.count_of_wins(seat.wins) if seat.wins else None,
        )

    def _rename(self, seat: Seat, name: str | None) -> None:
        if name is None:
            return
        if len(self._here.places) == 1:
            self._name.choose(name)
        self._here.ask("rename", seat=seat.id, name=name)

    def _additions(self) -> wire.Block:
        here, has_room = self._here, not self._seating.is_full
        person = partial(self._ask_name, self._next_player(), lambda name: here.ask("add", name=name))
        computer = only_if(has_room, partial(lobby_game.add_computer, here, self._seating))
        return buttons(
            # Translators: one more person, who shares this phone.
            control("add-person", say("Add player here"), only_if(has_room, person), icon="plus")
            if here.places
            else None,
            control("add-computer", say("Add computer"), computer, icon="computer")
            if here.is_host and here.kind.computers
            else None,
        )

    def _big_screen_switch(self) -> wire.Block:
        def switch(on: bool) -> None:
            if not on:
                self._take_a_seat()
                return
            for place in self._here.places:
                self._here.ask("remove", seat=self._seating.seats[place].id)

        note = say("This screen shows the game to everyone, and plays no seat.")
        # Translators: a switch, for a television or a projector.
        return toggle("big-screen", say("Big screen"), not self._here.places, switch, note)

    def _next_player(self) -> Text:
        return seat_names.player(len(self._seating.seats) + len(self._seating.sitting_out) + 1)

    def _ask_name(self, usual: str, then: Callable[[str | None], object]) -> None:
        """`then` gets None if nothing was typed."""
        overlay, typed = self._here.device.overlay, [""]

        def done() -> None:
            overlay.close()
            then(typed[-1].strip()[:_LONGEST_TYPED] or None)

        def draw() -> wire.Sheet:
            name = field("seat-name", say("Name"), typed[-1], typed.append, placeholder=verbatim(usual))
            save = control("save-name", say("Done"), done, tone="primary")
            return sheet(say("Who is playing?"), name, footer=[save], small=True)

        overlay.open(draw)


def _tool(name: str, label: Text, action: Callable[[], object], icon: str) -> Control:
    return control(name, label, action, icon=icon, text=NOTHING)
