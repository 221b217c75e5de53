"""The review of a game of Yatzy, one player's card at a time."""

from __future__ import annotations

from functools import lru_cache

from dicecup.app.card.coach.review_sheet import ReviewSheet
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import select, sheet, text
from dicecup.app.kit.words import once_per_language, say, verbatim
from dicecup.app.store.device import Device
from dicecup.app.table.verdicts import computers_part
from dicecup.app.yatzy.coaching import Coaching
from dicecup.app.yatzy.names import box_name
from dicecup.cards.coach import Coach
from dicecup.cards.review import Review
from dicecup.core.seats import own_people
from dicecup.progress.played import Played
from dicecup.yatzy.review import review_seat
from dicecup.yatzy.rules import SEATS, Yatzy


def review_of(coach: Coach, played: Played, seat: int) -> Review:
    assert isinstance(played.state, Yatzy)
    return _reviewed(coach, played.kind.start(played.record), played.record.moves, seat)


_reviewed = lru_cache(maxsize=len(SEATS))(review_seat)  # a result is drawn many times, and its review often follows


def show(device: Device, coaching: Coaching, played: Played) -> None:
    assert isinstance(played.state, Yatzy)
    state = played.state
    coaching.of(state.card).consult(lambda coach: device.overlay.open(_SeatReviews(device, coach, played, state).draw))


class _SeatReviews:
    def __init__(self, device: Device, coach: Coach, played: Played, state: Yatzy) -> None:
        self._device = device
        self._coach = coach
        self._played = played
        self._state = state
        seats, computers = range(len(state.players)), played.details.bots
        self._seats = [seat for seat in seats if not (computers and computers[seat])] or list(seats)
        self._choose(min(own_people(played.record, played.details) or self._seats))

    def _choose(self, seat: int) -> None:
        found = review_of(self._coach, self._played, seat)
        self._seat = seat
        stood_in = computers_part([self._state.players[seat]], self._played.details.stand_ins[seat : seat + 1])
        self._blocks = once_per_language(
            ReviewSheet(self._device, self._coach, box_name, found, self._state.cards[seat], stood_in).blocks
        )

    def draw(self) -> wire.Sheet:
        names = {seat: verbatim(self._state.players[seat]) for seat in self._seats}
        # Translators: labels the choice of the player whose game is reviewed.
        whose = select("review-seat", say("Whose game?"), names, self._seat, self._choose) if len(names) > 1 else None
        stood_in = computers_part(self._state.players, self._played.details.stand_ins)
        return sheet(say("Review"), whose, *(text(note, "quiet") for note in stood_in), *self._blocks())
