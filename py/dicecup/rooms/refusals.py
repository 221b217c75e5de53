"""Why a room says no. The server sends the code beside its English text, and the page has its own words for each."""

from __future__ import annotations

from enum import StrEnum


class Why(StrEnum):
    WRONG_CODE = "wrong_code"
    EXPIRED = "expired"
    FULL = "full"
    STARTED = "started"
    FINISHED = "finished"
    REMOVED = "removed"
    BAD_NAME = "bad_name"
    BAD_RULES = "bad_rules"
    NOT_HOST = "not_host"
    NOT_YOUR_SEAT = "not_your_seat"
    NOT_NOW = "not_now"
    ILLEGAL_MOVE = "illegal_move"
    AHEAD = "ahead"
    TOO_MANY_WATCHERS = "too_many_watchers"
    TOO_MANY_GUESSES = "too_many_guesses"
    TOO_MANY_ROOMS = "too_many_rooms"
    TOO_LONG = "too_long"
