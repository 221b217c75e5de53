"""A room's refusals, each with a code for the page to translate."""

from __future__ import annotations

from dicecup.rooms.refusals import Why

_MEANING = {
    Why.WRONG_CODE: (404, "no room has this code"),
    Why.EXPIRED: (410, "this room was left for too long, and has expired"),
    Why.FULL: (409, "this room is full"),
    Why.STARTED: (409, "the game has started"),
    Why.FINISHED: (409, "the game in this room has finished"),
    Why.REMOVED: (403, "the host has removed this phone from the room"),
    Why.BAD_NAME: (422, "that name cannot be used"),
    Why.BAD_RULES: (422, "no game can be played with these players and rules"),
    Why.NOT_HOST: (403, "only the host can do that"),
    Why.NOT_YOUR_SEAT: (403, "that seat is not this phone's"),
    Why.NOT_NOW: (409, "that cannot be done now"),
    Why.ILLEGAL_MOVE: (422, "the rules do not allow that move"),
    Why.AHEAD: (409, "the room has not got that far"),
    Why.TOO_MANY_WATCHERS: (429, "too many are watching this room"),
    Why.TOO_MANY_GUESSES: (429, "too many wrong codes"),
    Why.TOO_MANY_ROOMS: (429, "no more rooms can be opened for now"),
    Why.TOO_LONG: (409, "this room's log is full; open a new room"),
}


class RoomRefusal(Exception):
    """`cause` says more exactly what `why` says. `retry_after` is in seconds."""

    def __init__(self, why: Why, cause: str | None = None, retry_after: int | None = None) -> None:
        self.status, usual = _MEANING[why]
        super().__init__(cause or usual)
        self.why = why
        self.retry_after = retry_after
