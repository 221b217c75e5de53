"""Links that deal a friend the same dice, with no server.

A link spells out every face and never the seed, which would let the friend claim the game on a leaderboard. It
therefore works for any game: verified, half offline, or thrown by hand.
"""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.kit.words import Text, plural, say, verbatim
from dicecup.app.store.device import Device
from dicecup.app.table import sharing
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.tables import Tables
from dicecup.core.chance import DEAL_LENGTH, DealtDice, Dice, SeededDice, mixed_seed
from dicecup.core.details import Details
from dicecup.core.errors import DicecupError
from dicecup.core.moves import POSITIONS, Roll, digits
from dicecup.core.record import FIVE_DICE, Record
from dicecup.core.replay import steps
from dicecup.core.rules import Throw
from dicecup.five_dice.rules import THROWS, TURNS, FiveDice
from dicecup.progress.played import Played
from dicecup.progress.weeks import day_of

_DEAL_BYTES = 64


def share(device: Device, played: Played) -> None:
    page, today = device.page, day_of(device.page.now)

    def boast() -> Text:
        link = page.link(f"dice={code_for(played)}")
        return say("I scored {total} at Five Dice. Try the same dice: {link}", total=played.score, link=link)

    def without_spoilers() -> Text:
        if counted := device.history.tally.dailies.get(today):
            return daily_message(device, today, counted[1])
        return say("Try today’s dice: {link}", link=page.link("daily"))

    if played.details.day == today:  # a link to these dice would let a friend rehearse them
        sharing.show(device, say("Nothing here gives today’s dice away."), without_spoilers)
    else:
        sharing.show(device, sharing.SAME_DICE(), boast)


def daily_message(device: Device, day: str, total: int) -> Text:
    streak = device.history.tally.streak(device.page.now)
    lines = [
        say("Dicecup daily, {day}", day=day),
        plural("{total} points · streak of {n} day", "{total} points · streak of {n} days", streak, total=total),
        device.page.link("daily"),
    ]
    return verbatim("\n".join(lines))


def follow(device: Device, tables: Tables, code: str) -> None:
    try:
        table = tables.open(record_from(code, device.page.now))
    except DicecupError as error:
        device.overlay.notify(sharing.refusal(error))
    else:
        sharing.play_friends_dice(tables, table)


def code_for(played: Played) -> str:
    in_base_six = "".join(str(face - 1) for face in _every_face(played))
    return sharing.pack(int(in_base_six, 6).to_bytes(_DEAL_BYTES, "big"))


def record_from(code: str, now: int) -> Record:
    """Raises BadRecord if the link is not whole."""
    data = sharing.unpack(code)
    number = int.from_bytes(data, "big")
    if len(data) != _DEAL_BYTES or number >= 6**DEAL_LENGTH:
        raise sharing.damaged_link()
    deal = digits(tuple(number // 6**place % 6 + 1 for place in reversed(range(DEAL_LENGTH))))
    return with_details(Record(FIVE_DICE), replace(new_details("shared", now), seed=None, deal=deal))


def _every_face(played: Played) -> list[int]:
    """The faces that were thrown, and for throws never made, those that the game's dice would have shown."""
    dice = _dice_of(played.details)
    throws = (Throw(turn, number, POSITIONS) for turn in range(TURNS) for number in range(THROWS))
    faces = [face for throw in throws for face in dice.faces(throw)]
    for before, move, _ in steps(FiveDice(), played.record.moves):
        if isinstance(move, Roll):
            throw = before.next_throw()
            for position, face in zip(throw.positions, move.faces, strict=True):
                faces[DealtDice.index(throw, position)] = face
    return faces


def _dice_of(details: Details) -> Dice:
    if details.server_seed and details.nonce:
        return SeededDice(mixed_seed(details.server_seed, details.nonce))
    return details.dice or SeededDice(details.id)
