"""The screen of someone who plays no seat, such as a television: the throw, the standings, and the way in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import die_label, with_commas
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, verbatim
from dicecup.app.rooms import standings, words
from dicecup.app.rooms.invitation import invitation
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.core.moves import Roll, parse_move
from dicecup.rooms.match import Match
from dicecup.rooms.room import Room


def draw(here: OpenRoom, room: Room, players_view: Mapping[str, Any] | None) -> wire.WatchView:
    """It takes what it can from the view that the players have. A race has none that a watcher may see."""
    assert room.match
    table, theirs = here.table, players_view or {}
    positions = [table.state] if table else [play.position for play in room.match.plays]
    totals = [total for position in positions for total in position.totals]
    seats = theirs.get("seats") or [_seat(here, room, place, totals) for place in range(len(totals))]
    view: wire.WatchView = {
        "screen": "watch",
        "title": here.screens.title(),
        "subtitle": table.stage() if table else words.room_name(here.saved.code),
        "keys": {},
        "seats": seats,
        "cards": theirs.get("cards") or here.screens.race_cards(seats, positions),
        "thrower": next((seat for seat in seats if table and seat["state"] in ("playing", "next")), None),
        "turns_played": [] if table else [play.turns_played for play in room.match.plays],
        "points": number(theirs["turn"]["points"]) if "turn" in theirs else NOTHING,
        "caption": theirs.get("status", {}).get("text", NOTHING) if table else _race_caption(room.match),
        "dice": list(map(_die, theirs["dice"])) if "dice" in theirs else _plain_dice(_last_throw(here, room.match)),
        "invite": {**invitation(here), "share": None},
    }
    if here.shows_the_end:
        again = control("again", say("Play again"), only_if(not here.device.overlay.paused, list), tone="primary")
        view["keys"] = {"Enter": "again"}
        view["result"] = {
            "headline": words.verdict(room.match),
            "winner": True,
            "proud": True,
            "standing": theirs["result"]["standing"] if "result" in theirs else NOTHING,
            "lines": [],
            "unlocked": [],
            "again": again,
            "more": [],
        }
        if "finale" in theirs:
            view["finale"] = theirs["finale"]
    return view


def _seat(here: OpenRoom, room: Room, place: int, totals: Sequence[int]) -> wire.SeatRow:
    assert room.match
    name, total = verbatim(room.seating.names[place]), totals[place]
    state: wire.SeatState = "waiting"
    if here.shows_the_end and place in room.match.winners:
        state = "winner"
    elif here.source and place == here.source.place_on_show:
        state = "playing"
    tag = words.turns_played(room.match, place) if room.seating.is_race and room.in_play else NOTHING
    return {
        "name": name,
        "label": with_commas(name, plural("{n} point", "{n} points", total), tag),
        "emblem": standings.emblem_at(room, place),
        "total": total,
        "state": state,
        "tag": tag,
        "in_danger": False,
        "team": NOTHING,
        "chance": NOTHING,
        "leads": total == max(totals) > 0 and not here.shows_the_end,
        "share": total / max(1, *totals),
        "earned": [],
    }


def _race_caption(match: Match) -> Text:
    if turn := len(match.plays[0].seen):
        # Translators: over five dice, on a screen that watches friends who all get the same dice.
        return say("Everyone’s first throw in turn {turn}", turn=turn)
    return words.SEEN_BY_WATCHERS()


def _last_throw(here: OpenRoom, match: Match) -> Sequence[int]:
    """In a race: the first of the last turn that all have played, which was the same for all."""
    if here.table:
        moves = (move for _, move, _ in reversed(here.table.steps))
    else:
        moves = (parse_move(turn[0]) for turn in match.plays[0].seen[-1:])
    blank = (0,) * len(match.seating.start().next_throw().positions)
    return next((move.faces for move in moves if isinstance(move, Roll)), blank)


def _plain_dice(faces: Sequence[int]) -> list[wire.WatchedDie]:
    return [
        {"id": f"die-{position}", "label": die_label(position, face), "face": face, "held": False, "dead": False}
        for position, face in enumerate(faces, 1)
    ]


def _die(die: Control | Mapping[str, Any]) -> wire.WatchedDie:
    if isinstance(die, Control):
        held = bool(die.look.get("pressed"))
        return {"id": die.id, "label": die.label, "face": die.look.get("face", 0), "held": held, "dead": False}
    return {"id": die["id"], "label": die["label"], "face": die["face"], "held": False, "dead": die["dead"]}
