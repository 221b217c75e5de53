"""What a game counts for. History, results, the host page and the server all ask here."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.core.details import Details
from dicecup.core.record import FIVE_DICE, Record
from dicecup.core.seats import own_people
from dicecup.games import kind_named


class Counts(NamedTuple):
    best: bool
    """The player's best, statistics, and record against computers."""
    xp: bool
    board: bool
    """The weekly leaderboard."""
    streak: bool
    """It is an attempt at a daily challenge that can count for its date."""
    habits: bool
    """What the coach finds in recent games."""
    achievements: bool
    faces: bool
    """The count of faces thrown, which takes no dice that are repeated or real."""


def counts_for(record: Record, details: Details | None = None) -> Counts:
    """For a finished game, or for one in progress if it ends as it stands. `details` spares reading them again."""
    kind, details = kind_named(record.game), details or Details.from_dict(record.extra)
    unaided, own_dice = details.is_unaided and bool(own_people(record, details)), details.mode == "standard"
    streak = unaided and kind.ranked and details.mode == "daily"
    earned = streak or (unaided and own_dice)
    return Counts(
        best=earned,
        xp=earned and kind.ranked,
        board=unaided and own_dice and kind.name == FIVE_DICE,  # anyone can know a daily's dice
        streak=streak,
        habits=unaided and kind.ranked and details.mode != "real",  # real dice may lack throws that were made
        achievements=earned,
        faces=own_dice,
    )
