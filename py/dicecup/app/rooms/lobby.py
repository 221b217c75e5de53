"""The lobby: the invitation, who has come, and the rules."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.kit import refusals, wire
from dicecup.app.kit.blocks import buttons, field, heading, menu, player, present, sheet, text
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.words import NOTHING, Text, say, say_as, verbatim
from dicecup.app.rooms import standings, unnamed, words
from dicecup.app.rooms.visit import Visit
from dicecup.app.store.own_name import OwnName
from dicecup.app.table.games import Games
from dicecup.core.errors import BadOptions
from dicecup.core.record import Record
from dicecup.rooms.codes import in_halves
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import MOST_SEATS, Seat


class Lobby:
    def __init__(self, games: Games, name: OwnName) -> None:
        self._games = games
        self._name = name

    def draw(self, visit: Visit, room: Room) -> wire.BlocksView:
        people = [
            heading(say_as("heading", "Players")),
            *(self._seat(visit, room, seat) for seat in room.seating.seats),
        ]
        if visit.places:
            sections = [[invitation(visit)], [*people, *self._additions(visit, room), *self._rules(visit, room)]]
            main, problem = _start(visit, room)
        else:
            sections = [self._welcome(room), [*people, *self._rules(visit, room)]]
            main, problem = self._join(visit, room)
        if visit.device.overlay.paused:
            main.action = None
        # Translators: a button that takes the player out of an online room.
        leave = control("room-leave", say("Leave"), visit.leave, icon="leave")
        return {
            "screen": "blocks",
            "title": self._games.screens_of(visit.kind).title(),
            "subtitle": words.room_name(visit.ticket.code),
            "sections": sections,
            "problem": words.trouble(visit.line) or problem,
            "main": main,
            "beside_main": leave,
            "keys": {"Enter": main.id},
        }

    def _welcome(self, room: Room) -> list[wire.Block]:
        host = room.seating.host_seat
        return present(
            heading(say("{name} has invited you to play", name=host.name)) if host else None,
            field("room-name", say("Your name"), self._name.value, self._name.choose, placeholder=_next_player(room)),
        )

    def _join(self, visit: Visit, room: Room) -> tuple[Control, Text | None]:
        problem = None
        if room.seating.host is None:
            problem = say("Everyone has left this room.")
        elif visit.line.known.phone:
            problem = words.refusal(Why.REMOVED)
        elif len(room.seating.seats) >= MOST_SEATS:
            problem = words.refusal(Why.FULL)
        join = partial(visit.line.ask, "join", name=self._name.value.strip() or None)
        can_join = not problem and not visit.line.is_sending
        # Translators: a button that takes a seat in a friend's online room.
        return control("join", say("Join"), only_if(can_join, join), tone="primary"), problem

    def _seat(self, visit: Visit, room: Room, seat: Seat) -> wire.Block:
        place, name, ask = room.seating.seats.index(seat), seat.name, visit.line.ask
        is_here = place in visit.places
        tools = []
        if is_here:
            rename = partial(self._ask_name, visit, name, partial(self._rename, visit, seat))
            tools.append(_tool(f"rename-{seat.id}", say("Rename {name}", name=name), rename, "pencil"))
        if visit.is_host and place > 0 and room.seating.takes_turns:
            up = partial(ask, "move_up", seat=seat.id)
            tools.append(_tool(f"up-{seat.id}", say("Move {name} up", name=name), up, "up"))
        if (visit.is_host or is_here) and visit.places != (place,):
            remove = partial(ask, "remove", seat=seat.id)
            tools.append(_tool(f"remove-{seat.id}", say("Remove {name}", name=name), remove, "close"))
        about = with_dots(*words.about_seat(room, place, visit.places))
        who: wire.SeatBlock = {"kind": "seat", "name": verbatim(name), "about": about}
        return player(standings.emblem_at(room, place), who, buttons(*tools))

    def _rename(self, visit: Visit, seat: Seat, name: str | None) -> None:
        if name is None:
            return
        if visit.room and len(visit.places) == 1:
            self._name.choose(name)
        visit.line.ask("rename", seat=seat.id, name=name)

    def _additions(self, visit: Visit, room: Room) -> list[wire.Block]:
        if not room.seating.takes_turns:
            return []
        ask, has_room = visit.line.ask, len(room.seating.seats) < MOST_SEATS
        person = partial(self._ask_name, visit, _next_player(room), lambda name: ask("add", name=name))
        computer = partial(_add_computer, visit, room)
        return [
            buttons(
                # Translators: one more person, who shares this phone.
                control("add-person", say("Add player here"), only_if(has_room, person), icon="plus"),
                control("add-computer", say("Add computer"), only_if(has_room, computer), icon="computer")
                if visit.is_host
                else None,
            )
        ]

    def _rules(self, visit: Visit, room: Room) -> list[wire.Block]:
        screens, overlay = self._games.screens_of(visit.kind), visit.device.overlay

        def use() -> None:
            visit.line.ask("rules", options=screens.chosen_options())
            overlay.close()

        def show() -> None:
            screens.choose_options(room.seating.options)  # they may be an earlier host's
            overlay.open(draw_rules)

        def draw_rules() -> wire.Sheet:
            done = control("use-rules", say("Use these rules"), use, tone="primary")
            computers = [seat.computer for seat in room.seating.seats]
            return sheet(say("Rules"), *screens.rules_blocks(room.seating.names, computers), footer=[done])

        if not (visit.is_host and room.seating.takes_turns):
            return [heading(say("Rules")), text(words.rules(room))]
        return [menu(control("rules", say("Change rules"), show, icon="settings", detail=words.rules(room)))]

    def _ask_name(self, visit: Visit, usual: str, then: Callable[[str | None], object]) -> None:
        """`then` gets None if nothing was typed."""
        overlay, typed = visit.device.overlay, [""]

        def done() -> None:
            overlay.close()
            then(typed[-1].strip()[:100] or None)

        def draw() -> wire.Sheet:
            name = field("seat-name", say("Name"), typed[-1], typed.append, placeholder=verbatim(usual))
            save = control("save-name", say("Done"), done, tone="primary")
            return sheet(say("Who is playing?"), name, footer=[save], small=True)

        overlay.open(draw)


def invitation(visit: Visit) -> wire.Block:
    page, overlay = visit.device.page, visit.device.overlay
    link = page.link(f"room={visit.ticket.code}")

    async def share() -> None:
        outcome = await page.share(say("Play Dicecup with me: {link}", link=link))
        if outcome == "copied":
            overlay.notify(say("Copied."))
        elif outcome == "failed":
            overlay.notify(say("Copying is not allowed here. Select the text and copy it by hand."))

    return {
        "kind": "invite",
        "label": say("QR code of the link"),
        "link": link,
        "caption": say("Room code"),
        "code": in_halves(visit.ticket.code),
        "share": control("room-share", say("Send link"), lambda: page.start(share()), icon="share"),
    }


def _add_computer(visit: Visit, room: Room) -> None:
    """The characters differ only in when they bank, so there is a choice only with a stake."""
    overlay = visit.device.overlay

    def add(character: str) -> None:
        overlay.close()
        visit.line.ask("add", computer=character)

    def draw() -> wire.Sheet:
        choices = (
            control(f"add-{character}", name(), partial(add, character), detail=habit(), icon="computer")
            for character, (name, habit) in words.CHARACTERS.items()
        )
        return sheet(say("Add computer"), menu(*choices), small=True)

    if room.seating.options.get("banking") == "stake":
        overlay.open(draw)
    else:
        add("sharp")


def _start(visit: Visit, room: Room) -> tuple[Control, Text | None]:
    seating, problem = room.seating, None
    if seating.host_seat and not visit.is_host:
        return control("start", say("Start"), None), say("Waiting for {name} to start.", name=seating.host_seat.name)
    if len(seating.seats) < 2:
        problem = say("Waiting for someone to join.")
    else:
        try:
            visit.kind.start(Record(seating.game, (), seating.names, seating.options))
        except BadOptions as error:
            problem = refusals.explain(error)
    start = only_if(not problem, partial(visit.line.ask, "start"))
    return control("start", say("Start"), None if visit.line.is_sending else start, tone="primary"), problem


def _tool(name: str, label: Text, action: Callable[[], object], icon: str) -> Control:
    return control(name, label, action, icon=icon, text=NOTHING)


def _next_player(room: Room) -> Text:
    return unnamed.player(len(room.seating.seats) + 1)
