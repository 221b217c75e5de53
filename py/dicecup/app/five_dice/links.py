"""Which link a finished game is shared by."""

from __future__ import annotations

from dicecup.app.five_dice import daily_share
from dicecup.app.five_dice.challenge import invitation
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.store.device import Device
from dicecup.progress.played import Played


def share(device: Device, coaching: Coaching, played: Played) -> None:
    if day := played.details.day:  # a link with its dice would let a friend rehearse them
        daily_share.show(device, coaching, day)
    else:
        invitation.show(device, played)
