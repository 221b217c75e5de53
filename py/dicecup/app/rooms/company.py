"""What a room adds to a game's table: the strip that shows the others, and a shared result."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import NOTHING, Text, plural, say, verbatim
from dicecup.app.rooms import room_sheet, standings, words
from dicecup.app.rooms.playback import CardPlayback, TablePlayback
from dicecup.app.rooms.visit import Visit
from dicecup.app.table import emblems
from dicecup.five_dice.rules import TURNS
from dicecup.rooms.games import OwnCards
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room

_RIVALS_SHOWN = 3


def add_to(view: wire.TableView, visit: Visit, room: Room) -> None:
    trouble = words.trouble(visit.line)
    # Translators: a button that shows who is in this online room, and how they stand.
    show_room = control("room", say("Room"), partial(room_sheet.show, visit), icon="people")
    view["company"] = {
        # Translators: for screen readers, the strip that shows the other players.
        "label": say("The others"),
        "picker": _picker(visit),
        "action": None if trouble else _stand_in_action(visit, room),
        "line": trouble or _line(visit, room),
        "urgent": bool(trouble) or _is_own_turn(visit),
        "rivals": _rivals(visit, room),
        "buttons": [_react(visit), show_room] if visit.places else [show_room],
        "reactions": visit.reactions,
    }
    if isinstance(visit.playback, TablePlayback):
        view["awake"] = room.in_play and visit.device.overlay.table_in_view
    if isinstance(visit.playback, CardPlayback) and view["screen"] == "five-dice":
        view["subtitle"] = words.room_name(visit.ticket.code)
        if "result" in view and not room.finished:  # or it would say that the game is over
            view["title"] = say("Five Dice")
        view["hint"].action = None  # the others play without the coach
    if view["screen"] == "drop-dead":
        _mark_seats(view, visit, room)
    if "result" in view:
        _share_result(view["result"], visit, room)


def draw_for_watcher(visit: Visit, room: Room) -> wire.BlocksView:
    """A watcher's screen in Five Dice, which shows only the standings."""
    main = control("room-leave", say("Stop watching"), visit.leave)
    if visit.room_moved_on:
        main = control("again", _next_label(visit), partial(visit.move_on, "rematch"), tone="primary")
    return {
        "screen": "blocks",
        "title": words.verdict(room) if room.finished else say("Five Dice"),
        "subtitle": words.room_name(visit.ticket.code),
        "sections": [standings.blocks(room, visit.places)],
        "problem": None,
        "main": main,
        "keys": {},
    }


def _mark_seats(view: wire.DropDeadView, visit: Visit, room: Room) -> None:
    """Whose row is this phone's, for whom a computer plays, and who has won how often."""
    for place, (row, seat) in enumerate(zip(view["seats"], room.seating.seats, strict=True)):
        if not row["tag"] and visit.places == (place,):
            row["tag"] = say("You")
        if seat.stand_in and room.in_play:
            row["emblem"] = emblems.emblem(row["emblem"]["colour"], "sharp")
    if "finale" in view:
        view["finale"]["wins"] = standings.wins(room)


def _picker(visit: Visit) -> list[Control]:
    def react(kind: str) -> None:
        visit.picking_reaction = False
        visit.line.ask("react", reaction=kind)

    if not visit.picking_reaction:
        return []
    return [control(f"react-{kind}", name(), partial(react, kind), icon=kind) for kind, name in words.REACTIONS.items()]


def _react(visit: Visit) -> Control:
    def switch() -> None:
        visit.picking_reaction = not visit.picking_reaction

    picking = visit.picking_reaction
    usable = only_if(picking or not visit.line.is_down, switch)
    # Translators: a button that offers a few faces to send to the other players.
    return control("react", say("React"), usable, icon="close" if picking else "smile", pressed=picking)


def _stand_in_action(visit: Visit, room: Room) -> Control | None:
    seats, line = room.seating.seats, visit.line
    if room.in_play and visit.places and seats[visit.places[0]].stand_in:
        return control("take-back", say("Take your seat back"), partial(line.ask, "take_back"), tone="primary")
    for place, allowed_at in visit.absent_places().items():
        if allowed_at <= line.server_now:
            label = say("Let a computer play for {name}", name=seats[place].name)
            return control(f"stand-in-{seats[place].id}", label, partial(line.ask, "stand_in", seat=seats[place].id))
    return None


def _is_own_turn(visit: Visit) -> bool:
    return isinstance(visit.playback, TablePlayback) and visit.playback.place_on_show in visit.places


def _line(visit: Visit, room: Room) -> Text:
    """The line of text in the room's strip. It is empty where the rivals' scores take its place."""
    playback = visit.playback
    place = playback.place_on_show if isinstance(playback, TablePlayback) else None
    if not visit.places:
        is_over = room.finished and place is None
        return words.refusal(Why.FINISHED) if is_over else say("The game has started, so you are watching.")
    if place is None:
        return words.room_name(visit.ticket.code) if isinstance(playback, TablePlayback) else NOTHING
    seat = room.seating.seats[place]
    if seat.stand_in:
        return say("A computer plays for {name}", name=seat.name)
    if place not in visit.places:
        return say("{name} is playing", name=seat.name)
    return say("Your turn") if len(visit.places) == 1 else say("Your turn, {name}", name=seat.name)


def _rivals(visit: Visit, room: Room) -> list[wire.RoomRival]:
    if room.match is None or not isinstance(room.match.play, OwnCards):
        return []
    rivals: list[wire.RoomRival] = [
        {
            "name": verbatim(seat.name),
            "label": words.progress(seat.name, card),
            "emblem": standings.emblem_at(room, place),
            "total": card.position.total,
            "share": card.turns_played / TURNS,
        }
        for place, (seat, card) in enumerate(zip(room.seating.seats, room.match.play.cards, strict=True))
        if place not in visit.places
    ]
    leaders = sorted(rivals, key=lambda rival: rival["total"], reverse=True)[:_RIVALS_SHOWN]
    return [rival for rival in rivals if rival in leaders]


def _share_result(result: wire.Result, visit: Visit, room: Room) -> None:
    assert room.match
    play, again = room.match.play, result["again"]
    is_ready = again.action is not None
    show_room = control("result-room", say("Standings"), only_if(is_ready, partial(room_sheet.show, visit)), icon="pad")
    if isinstance(play, OwnCards):
        result["proud"] = bool(set(play.winners) & set(visit.places))
        result["standing"] = NOTHING
    if not room.finished:
        # Review and Share would lead to dice that a rival has yet to throw.
        awaited = [name for at, name in enumerate(room.seating.names) if play.awaited_since(at) is not None]
        rivals = [name for name in awaited if name != room.seating.names[visit.places[0]]]
        # Translators: all thirteen boxes of the score card are filled.
        result["headline"] = say("Card complete")
        result["standing"] = words.waiting_for(rivals)
        result["more"], again.action = [show_room], None
        return
    if isinstance(play, OwnCards):
        result["headline"], result["winner"] = words.verdict(room), True
        result["figure"] = max(card.position.total for card in play.cards)
        if not result["proud"]:
            own_total = play.cards[visit.places[0]].position.total
            result["standing"] = plural("You scored {n} point", "You scored {n} points", own_total)
        result["lines"].append(words.wins(room))
    if not visit.was_dealt_fairly:
        result["lines"].append(say("The server’s dice were not the ones that it promised."))
    result["more"] = [each for each in result["more"] if each.id in ("scorepad", "review")] + [show_room]
    if visit.is_host and not visit.room_moved_on:
        reopen = only_if(is_ready, partial(visit.move_on, "reopen"))
        result["more"].append(control("setup", say("Setup"), reopen, icon="settings"))
    if following := visit.room_moved_on:
        result["lines"].append(
            say("A rematch has started.") if following.match else say("The next game is being set up.")
        )
    can_go_on = is_ready and not visit.line.is_sending and (visit.places or visit.room_moved_on)
    again.label = _next_label(visit)
    again.action = (lambda _: visit.move_on("rematch")) if can_go_on else None


def _next_label(visit: Visit) -> Text:
    following = visit.room_moved_on
    if visit.places or following is None:
        return say("Play again")
    return say("Watch the rematch") if following.match else say("Go to the next game")
